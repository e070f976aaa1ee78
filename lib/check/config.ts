// `rolecall.json` names the hosts in use, and says which files and rules are checked, and how strictly.

import picomatch from 'picomatch';
import * as z from 'zod';
import { HOSTS, hostById } from '../hosts/registry';
import type { Host } from '../model/host';
import { parseJson } from '../util/json';
import { oncePer } from '../util/once-per';
import { CONFIG_FILE, pathKeyOf } from '../workspace/config-file';
import type { DiskFiles, TextFile } from '../workspace/files';
import { pathAndFolders } from '../workspace/paths';
import type { Severity } from './finding';
import { SEVERITIES } from './tally';

interface RuleSettings {
  off: string[];
  severity?: Partial<Record<string, Severity>>;
}

export interface Config extends RuleSettings {
  $schema?: string;
  hosts?: string[];
  ignore?: string[];
  files: (RuleSettings & { path: string })[];
}

export const CONFIG_KEYS = {
  hosts: 'The hosts that you use, beside those whose own files are in the project.',
  ignore:
    'Globs of files and folders that are not checked. One that starts with `!` makes an exception.',
  off: 'The rules that are off.',
  severity: 'A severity by rule id, in place of the one that the rule would give.',
  files: 'Settings for some files. Where two entries give a severity, the later one counts.',
  path: "A file, a folder or a glob, from the project's root.",
};

/** `ruleId` lets the published schema list the rules. An unknown one costs only its own entry. */
export function configSchemaWith(
  ruleId: z.ZodType<string, string> = z.string(),
): z.ZodType<Config> {
  const off = z.array(ruleId).default([]).describe(CONFIG_KEYS.off);
  const severity = z
    .partialRecord(ruleId, z.enum(SEVERITIES))
    .optional()
    .describe(CONFIG_KEYS.severity);
  const entry = z.strictObject({ path: z.string().describe(CONFIG_KEYS.path), off, severity });
  return z.strictObject({
    $schema: z.string().optional(),
    hosts: z
      .array(z.enum(HOSTS.map(({ id }) => id)))
      .optional()
      .describe(CONFIG_KEYS.hosts),
    ignore: z.array(z.string()).optional().describe(CONFIG_KEYS.ignore),
    off,
    severity,
    files: z.array(entry).default([]).describe(CONFIG_KEYS.files),
  });
}

const schema = configSchemaWith();

const NO_CONFIG: Config = { off: [], files: [] };

const parsed = oncePer(
  ({ text }: TextFile): Config | null => schema.safeParse(parseJson(text.trim())).data ?? null,
);

/** Null when the file is there and cannot be used. */
export function readConfig(files: DiskFiles): Config | null {
  const file = files.get(CONFIG_FILE);
  if (!file) return NO_CONFIG;
  return file.type === 'text' ? parsed(file) : null;
}

export function hostsListedIn(files: DiskFiles): Host[] {
  return (readConfig(files)?.hosts ?? []).map(hostById);
}

/** Takes a file's path, a folder's or a glob. A name that only looks like a glob still matches itself. */
export function pathTestFor(written: string): (path: string) => boolean {
  const glob = pathKeyOf(written).replace(/^\/|\/$/g, '') || '.';
  const isMatch = picomatch(glob, { dot: true, nonegate: true, noextglob: true });
  return (path) =>
    pathAndFolders(pathKeyOf(path)).some((place) => place === glob || isMatch(place));
}

export interface RuleSettingsOfFiles {
  isIgnored(path: string): boolean;
  /** `off`, a severity in place of the rule's own, or nothing. */
  levelOf(rule: string, path: string): Severity | 'off' | undefined;
}

const settingsOf = oncePer((config: Config): RuleSettingsOfFiles => {
  const ignored = (config.ignore ?? []).map((glob) => ({
    isException: glob.startsWith('!'),
    covers: pathTestFor(glob.replace(/^!/, '')),
  }));
  const entries = config.files.map((entry) => ({ ...entry, covers: pathTestFor(entry.path) }));
  return {
    isIgnored: (path) =>
      path !== CONFIG_FILE && ignored.findLast(({ covers }) => covers(path))?.isException === false,
    levelOf(rule, path) {
      const speaks = ({ off, severity }: RuleSettings): boolean =>
        off.includes(rule) || severity?.[rule] !== undefined;
      const all = [config, ...entries.filter((entry) => speaks(entry) && entry.covers(path))];
      if (all.some(({ off }) => off.includes(rule))) return 'off';
      return all.findLast(speaks)?.severity?.[rule];
    },
  };
});

export function ruleSettingsIn(files: DiskFiles): RuleSettingsOfFiles {
  return settingsOf(readConfig(files) ?? NO_CONFIG);
}
