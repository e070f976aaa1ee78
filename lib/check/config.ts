// `rolecall.json` turns rules off, for the whole workspace or for one file.
import * as z from 'zod';
import { CONFIG_FILE } from '../workspace/config-file';
import { type DiskFiles, type FileChange, textAt, textFile } from '../workspace/files';
import { parseJson } from '../workspace/json';
import { UsageError } from '../workspace/usage-error';

const ruleIds = z.array(z.string());
const schema = z.strictObject({
  off: ruleIds.default([]),
  files: z.array(z.strictObject({ path: z.string(), off: ruleIds })).default([]),
});

export type Config = z.infer<typeof schema>;

/** A rule that is off: for one file, or with no path for the whole workspace. */
export interface RuleSwitch {
  rule: string;
  path: string | null;
}

/** Null when the file is there and cannot be used. */
export function readConfig(files: DiskFiles): Config | null {
  if (!files.has(CONFIG_FILE)) return { off: [], files: [] };
  return schema.safeParse(parseJson(textAt(files, CONFIG_FILE)?.trim() ?? '')).data ?? null;
}

export function rulesOff(files: DiskFiles): RuleSwitch[] {
  const config = readConfig(files);
  return [
    ...(config?.off ?? []).map((rule) => ({ rule, path: null })),
    ...(config?.files ?? []).flatMap(({ path, off }) => off.map((rule) => ({ rule, path }))),
  ];
}

function configText(switches: readonly RuleSwitch[]): string {
  const offFor = (path: string | null): string[] =>
    switches.filter((entry) => entry.path === path).map(({ rule }) => rule);
  const paths = new Set(switches.flatMap(({ path }) => path ?? []));
  const files = [...paths].map((path) => ({ path, off: offFor(path) }));
  return `${JSON.stringify({ off: offFor(null), files } satisfies Config, null, 2)}\n`;
}

/** The change that turns a rule off or on again. Throws rather than overwrite a broken file. */
export function switchRule(files: DiskFiles, target: RuleSwitch, state: 'off' | 'on'): FileChange {
  if (!readConfig(files)) throw new UsageError(`Correct ${CONFIG_FILE} first: it cannot be read.`);
  const others = rulesOff(files).filter(
    ({ rule, path }) => rule !== target.rule || path !== target.path,
  );
  const switches = state === 'off' ? [...others, target] : others;
  return {
    path: CONFIG_FILE,
    content: switches.length > 0 ? textFile(configText(switches)) : null,
  };
}
