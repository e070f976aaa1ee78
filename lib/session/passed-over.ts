import { pathList } from '../check/wording';
import { addToGroup } from '../util/groups';
import type { PassedOver } from './survey';

const REASONS: Record<PassedOver['why'], string> = {
  'other-tool': 'for a tool that Rolecall does not model',
  'other-host': 'for another host, which checks it when none is named',
  'no-host-in-use': 'no host in use here reads it',
  unreadable: 'could not be opened',
  'no-header': 'no `name` and `description`, and so not taken for a sub-agent',
  ignored: 'ignored by git',
};

/** One sentence for each reason. Text in backticks is code. */
export function describePassedOver(passedOver: readonly PassedOver[]): string[] {
  const byReason = new Map<PassedOver['why'], string[]>();
  for (const { path, why } of passedOver) addToGroup(byReason, why, path);
  return [...byReason].map(([why, paths]) => `Not checked (${REASONS[why]}): ${pathList(paths)}.`);
}
