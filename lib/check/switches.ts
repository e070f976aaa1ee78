// The rules that `rolecall.json` turns off, and the edit that changes that.

import { jsonText } from '../util/json';
import { UsageError } from '../util/usage-error';
import { CONFIG_FILE, pathKeyOf } from '../workspace/config-file';
import { type DiskFiles, type FileChange, textFile } from '../workspace/files';
import { type Config, readConfig } from './config';

/** A rule that is off: for some files, or with no path for the whole workspace. */
export interface RuleSwitch {
  rule: string;
  path: string | null;
}

export function rulesOff(files: DiskFiles): RuleSwitch[] {
  const config = readConfig(files);
  return [
    ...(config?.off ?? []).map((rule) => ({ rule, path: null })),
    ...(config?.files ?? []).flatMap(({ path, off }) => off.map((rule) => ({ rule, path }))),
  ];
}

/** The change that turns a rule off or on again. Throws rather than overwrite a broken file. */
export function switchRule(
  files: DiskFiles,
  { rule, path }: RuleSwitch,
  state: 'off' | 'on',
): FileChange {
  const config = readConfig(files);
  if (!config) throw new UsageError(`Correct ${CONFIG_FILE} first: it cannot be read.`);

  const isTarget = (entry: { path: string }): boolean =>
    path !== null && pathKeyOf(entry.path) === pathKeyOf(path);
  const switched = (off: readonly string[]): string[] => [
    ...off.filter((id) => id !== rule),
    ...(state === 'off' ? [rule] : []),
  ];
  const added = path === null || config.files.some(isTarget) ? [] : [{ path, off: [] }];
  const entries: Config['files'] = [...config.files, ...added];
  const next: Config = {
    ...config,
    off: path === null ? switched(config.off) : config.off,
    files: entries
      .map((entry) => (isTarget(entry) ? { ...entry, off: switched(entry.off) } : entry))
      .filter(({ off, severity }) => off.length > 0 || severity),
  };
  const isEmpty = JSON.stringify(next) === JSON.stringify({ off: [], files: [] });
  return { path: CONFIG_FILE, content: isEmpty ? null : textFile(jsonText(next)) };
}
