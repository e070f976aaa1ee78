import type { Situation } from '../resolve/situation';
import { type DiskFiles, type FileChange, textAt, textFile, withChanges } from '../workspace/files';
import { followerOf, type Move, relinked } from '../workspace/moves';
import { changesBetween } from '../workspace/state';
import { check } from './check';
import { applyEdits, compatible } from './edits';
import { type Finding, isFixable } from './finding';
import { independent } from './moves';

export interface Fixed {
  /** Apply these as one step. A moved file is deleted at its old path and written at its new one. */
  changes: FileChange[];
  /** The moves that those changes make, in order, for following a file. */
  moves: Move[];
  fixed: Finding[];
}

/** One fix can uncover another fault, such as a wrong tool name in a list that was not read. */
const MOST_ROUNDS = 8;

function applyFixes(
  files: DiskFiles,
  findings: readonly Finding[],
): Omit<Fixed, 'changes'> & { files: DiskFiles } {
  const byFile = new Map<string, Finding[]>();
  for (const finding of independent(findings, ({ fix }) => fix?.moves ?? [])) {
    const group = byFile.get(finding.filePath) ?? [];
    // A file that is reached by two paths has each of its findings twice.
    if (finding.path === (group[0]?.path ?? finding.path))
      byFile.set(finding.filePath, [...group, finding]);
  }
  const fixed: Finding[] = [];
  const edited: FileChange[] = [];
  for (const [path, group] of byFile) {
    const applied = compatible(group, ({ fix }) => fix?.edits ?? []);
    const edits = applied.flatMap(({ fix }) => fix?.edits ?? []);
    fixed.push(...applied);
    if (edits.length > 0)
      edited.push({ path, content: textFile(applyEdits(textAt(files, path) ?? '', edits)) });
  }
  const moves = fixed.flatMap(({ fix }) => fix?.moves ?? []);
  const follow = followerOf(moves);
  const moved = [...withChanges(files, edited)].map(
    ([path, file]) =>
      [follow(path), file.type === 'link' ? relinked(file, path, follow) : file] as const,
  );
  return { files: new Map(moved), moves, fixed };
}

/** The changes that one finding's fix makes. The finding must be of these very files. */
export function changesOfFix(files: DiskFiles, finding: Finding): Fixed {
  const { files: after, ...rest } = applyFixes(files, [finding]);
  return { ...rest, changes: changesBetween(files, after) };
}

/** Applies every fix that needs no judgement, until none is left. `isWanted` picks among findings. */
export function fixAll(
  situation: Situation,
  isWanted: (finding: Finding) => boolean = () => true,
): Fixed {
  let { files } = situation;
  const result: Omit<Fixed, 'changes'> = { moves: [], fixed: [] };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const firstPathOf = followerOf(
      result.moves.map(({ from, to }) => ({ from: to, to: from })).reverse(),
    );
    const underFirstPath = (finding: Finding): Finding => ({
      ...finding,
      path: firstPathOf(finding.path),
    });
    const fixable = check({ ...situation, files }).filter(
      (finding) => isFixable(finding) && isWanted(underFirstPath(finding)),
    );
    if (fixable.length === 0) break;
    const applied = applyFixes(files, fixable);
    files = applied.files;
    result.fixed = result.fixed.concat(applied.fixed.map(underFirstPath));
    result.moves = result.moves.concat(applied.moves);
  }
  return { ...result, changes: changesBetween(situation.files, files) };
}
