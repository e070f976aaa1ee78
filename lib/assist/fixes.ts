import { showsFile } from '../check/check';
import type { WordedFinding } from '../check/finding';
import { changesOfFix, type Fixed, type FixedFile, fixEach } from '../check/fixing/fix-all';
import { type RuleSwitch, switchRule } from '../check/switches';
import type { Resolution } from '../resolve/resolve';
import { allPartsOf, findingsIn, type Session } from '../session/session';
import { isFixedUnnamed } from '../session/subjects';
import type { FileChange } from '../workspace/files';

export interface FixPreview extends Omit<Fixed, 'fixed'> {
  fixCount: number;
  diffs: FixedFile[];
}

/** Fixes the finding as it stands now, since the text may have changed since it was shown. */
export function fixOf(session: Session, shown: WordedFinding): Fixed | null {
  const alike = findingsIn(session, shown.path)
    .map(({ finding }) => finding)
    .filter(
      ({ rule, host, fix }) =>
        rule === shown.rule && host === shown.host && fix?.title === shown.fix?.title,
    );
  const finding =
    alike.length === 1 ? alike[0] : alike.find(({ range }) => range.start === shown.range.start);
  return finding ? changesOfFix(session.situation.files, finding) : null;
}

/** What "fix all" would do to one file, or with no path to the workspace. */
export function previewFixAll(session: Session, path: string | null): FixPreview {
  const jobs = allPartsOf(session).map((part) => {
    const { resolution, owns } = part;
    const isChosen =
      path === null
        ? (): boolean => isFixedUnnamed(part, session.survey)
        : showsFile(resolution, path);
    const isWanted = (other: string): boolean => owns(other) && isChosen(other);
    return { situation: resolution.situation, isWanted };
  });
  const { changes, moves, files } = fixEach(session.situation.files, jobs);
  const fixCount = files.reduce((sum, { titles }) => sum + titles.length, 0);
  return { changes, moves, fixCount, diffs: files };
}

export function ruleSwitched(
  { situation }: Resolution,
  target: RuleSwitch,
  state: 'off' | 'on',
): FileChange {
  return switchRule(situation.files, target, state);
}
