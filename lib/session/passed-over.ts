import { ruleSettingsIn } from '../check/config';
import { pathList } from '../check/wording';
import { isSkillFileName } from '../model/location';
import { addToGroup } from '../util/groups';
import { CONFIG_FILE } from '../workspace/config-file';
import type { DiskFiles } from '../workspace/files';
import type { PassedOver, Survey } from './survey';

const REASONS: Record<PassedOver['why'], string> = {
  'other-tool': 'for a tool that Rolecall does not model',
  'other-host': 'for another host, which checks it when none is named',
  'no-host-in-use': 'no host in use here reads it',
  unreadable: 'could not be opened',
  'no-header': 'no `name` and `description`, and so not taken for a sub-agent',
  ignored: 'ignored by git',
  config: `ignored in \`${CONFIG_FILE}\``,
  'not-read': "a skill's file that is too large, or behind a link",
};

/** One sentence for each reason. Text in backticks is code. */
export function describePassedOver(passedOver: readonly PassedOver[]): string[] {
  const byReason = new Map<PassedOver['why'], string[]>();
  for (const { path, why } of passedOver) addToGroup(byReason, why, path);
  return [...byReason].map(([why, paths]) => `Not checked (${REASONS[why]}): ${pathList(paths)}.`);
}

/** The files that `rolecall.json` ignores, and the skills' files that could not be searched for hidden text. */
export function leftUnchecked(
  { relevant, collections }: Survey,
  files: DiskFiles,
  isReported: (path: string) => boolean,
): PassedOver[] {
  const { isIgnored } = ruleSettingsIn(files);
  const paths = new Set([...relevant.keys(), ...collections.flatMap(({ paths }) => paths)]);
  return [...paths].flatMap((path): PassedOver[] => {
    if (isIgnored(path)) return isReported(path) ? [{ path, why: 'config' }] : [];
    const isSupporting =
      (relevant.get(path) ?? 'supporting') === 'supporting' && !isSkillFileName(path);
    const isUnread = isSupporting && files.get(path)?.type === 'unread' && isReported(path);
    return isUnread ? [{ path, why: 'not-read' }] : [];
  });
}
