// `rolecall.json` names the hosts in use, and turns rules off for the whole workspace or for one file.

import { normalize } from 'pathe';
import * as z from 'zod';
import { HOSTS, hostById } from '../hosts/registry';
import type { Host } from '../model/host';
import { parseJson } from '../util/json';
import { UsageError } from '../util/usage-error';
import { CONFIG_FILE } from '../workspace/config-file';
import { type DiskFiles, type FileChange, textAt, textFile } from '../workspace/files';

const ruleIds = z.array(z.string());
const schema = z.strictObject({
  $schema: z.string().optional(),
  hosts: z.array(z.enum(HOSTS.map(({ id }) => id))).optional(),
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

export function hostsListedIn(files: DiskFiles): Host[] {
  return (readConfig(files)?.hosts ?? []).map(hostById);
}

/** Equal for every way to write one path: with `./`, with backslashes, in any Unicode form. */
export function pathKeyOf(path: string): string {
  return normalize(path).normalize('NFC');
}

function keyOf({ rule, path }: RuleSwitch): string {
  return path === null ? rule : `${rule} ${pathKeyOf(path)}`;
}

export function rulesOff(files: DiskFiles): RuleSwitch[] {
  const config = readConfig(files);
  return [
    ...(config?.off ?? []).map((rule) => ({ rule, path: null })),
    ...(config?.files ?? []).flatMap(({ path, off }) => off.map((rule) => ({ rule, path }))),
  ];
}

/** Tells whether a rule is off for a file. */
export function offSwitchesIn(files: DiskFiles): (rule: string, path: string) => boolean {
  const switches = rulesOff(files);
  const [rules, keys] = [new Set(switches.map(({ rule }) => rule)), new Set(switches.map(keyOf))];
  return (rule, path) => rules.has(rule) && (keys.has(rule) || keys.has(keyOf({ rule, path })));
}

function configText({ $schema, hosts }: Config, switches: readonly RuleSwitch[]): string {
  const offFor = (path: string | null): string[] =>
    switches.filter((entry) => entry.path === path).map(({ rule }) => rule);
  const paths = new Set(switches.flatMap(({ path }) => path ?? []));
  const files = [...paths].map((path) => ({ path, off: offFor(path) }));
  return `${JSON.stringify({ $schema, hosts, off: offFor(null), files } satisfies Config, null, 2)}\n`;
}

/** The change that turns a rule off or on again. Throws rather than overwrite a broken file. */
export function switchRule(files: DiskFiles, target: RuleSwitch, state: 'off' | 'on'): FileChange {
  const config = readConfig(files);
  if (!config) throw new UsageError(`Correct ${CONFIG_FILE} first: it cannot be read.`);
  const others = rulesOff(files).filter((other) => keyOf(other) !== keyOf(target));
  const switches = state === 'off' ? [...others, target] : others;
  const isEmpty =
    switches.length === 0 && config.$schema === undefined && config.hosts === undefined;
  return { path: CONFIG_FILE, content: isEmpty ? null : textFile(configText(config, switches)) };
}
