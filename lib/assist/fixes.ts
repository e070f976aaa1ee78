import { checkResolved } from '../check/check';
import { type RuleSwitch, switchRule } from '../check/config';
import type { Finding } from '../check/finding';
import { changesOfFix, type Fixed, fixAll } from '../check/fix';
import type { Resolution } from '../resolve/resolve';
import { type FileChange, textAt, withChanges } from '../workspace/files';
import { addToGroup } from '../workspace/groups';
import { followerOf } from '../workspace/moves';

/** One file before and after a change; the text is null where it is not a text file. */
export interface FileDiff {
  from: string;
  to: string;
  before: string | null;
  after: string | null;
}

export interface FixPreview extends Omit<Fixed, 'fixed'> {
  fixCount: number;
  /** Each file that changes, with the titles of its fixes. */
  diffs: (FileDiff & { titles: string[] })[];
}

/** Fixes the finding as it stands now, since the text may have changed since it was shown. */
export function fixOf(resolution: Resolution, shown: Finding): Fixed | null {
  const alike = checkResolved(resolution, shown.path).filter(
    ({ rule, fix }) => rule === shown.rule && fix?.title === shown.fix?.title,
  );
  const finding =
    alike.length === 1 ? alike[0] : alike.find(({ range }) => range.start === shown.range.start);
  return finding ? changesOfFix(resolution.situation.files, finding) : null;
}

/** What "fix all" would do to one file, or with no path to the workspace. */
export function previewFixAll({ situation }: Resolution, path: string | null): FixPreview {
  const isWanted = (finding: Finding): boolean =>
    path === null || finding.path === path || finding.filePath === path;
  const { changes, moves, fixed } = fixAll(situation, isWanted);
  const after = withChanges(situation.files, changes);
  const titles = new Map<string, string[]>();
  for (const finding of fixed) {
    const from = situation.files.has(finding.path) ? finding.path : finding.filePath;
    addToGroup(titles, from, finding.fix?.title ?? '');
  }
  const follow = followerOf(moves);
  const diffs = [...titles].map(([from, ofFile]) => {
    const to = after.has(from) ? from : follow(from);
    return {
      from,
      to,
      before: textAt(situation.files, from),
      after: textAt(after, to),
      titles: ofFile,
    };
  });
  return { changes, moves, fixCount: fixed.length, diffs };
}

export function ruleSwitched(
  { situation }: Resolution,
  target: RuleSwitch,
  state: 'off' | 'on',
): FileChange {
  return switchRule(situation.files, target, state);
}
