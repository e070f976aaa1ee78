import { applyEdits, compatible } from '../../formats/edits';
import { resolve } from '../../resolve/resolve';
import type { Situation } from '../../resolve/situation';
import { addToGroup } from '../../util/groups';
import {
  type DiskFiles,
  type FileChange,
  textAt,
  textFile,
  withChanges,
} from '../../workspace/files';
import { followerOf, type Move, relinked } from '../../workspace/moves';
import { changesBetween } from '../../workspace/state';
import { findingsByFile } from '../check';
import { type Finding, hasSafeFix } from '../finding';
import { independent } from '../inspect/moves';

export interface Fixed {
  /** Apply these as one step. A moved file is deleted at its old path and written at its new one. */
  changes: FileChange[];
  /** The moves that those changes make, in order, for following a file. */
  moves: Move[];
  fixed: Finding[];
}

/** One file before and after its fixes; the text is null where it is not a text file. */
export interface FixedFile {
  from: string;
  to: string;
  before: string | null;
  after: string | null;
  titles: string[];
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

export interface FixChoice {
  /** Picks the files, by the paths that they had at the start. */
  isWanted?(path: string): boolean;
  /** Also apply the fixes that are not safe. */
  isUnsafe?: boolean;
  mayMove?(move: Move): boolean;
}

/** Applies every safe fix, until none is left. */
export function fixAll(
  situation: Situation,
  { isWanted = () => true, isUnsafe = false, mayMove = () => true }: FixChoice = {},
): Fixed {
  const isChosen = (finding: Finding): boolean =>
    hasSafeFix(finding) ||
    (isUnsafe && finding.fix !== null && (finding.fix.moves ?? []).every(mayMove));
  let { files } = situation;
  let isDue = isWanted;
  const result: Omit<Fixed, 'changes'> = { moves: [], fixed: [] };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const firstPathOf = followerOf(
      result.moves.map(({ from, to }) => ({ from: to, to: from })).reverse(),
    );
    const findings = findingsByFile(resolve({ ...situation, files }), (path) =>
      isDue(firstPathOf(path)),
    );
    const chosen = findings.flat().filter(isChosen);
    if (chosen.length === 0) break;
    const applied = applyFixes(files, chosen);
    files = applied.files;
    const underFirstPath = (finding: Finding): Finding => ({
      ...finding,
      path: firstPathOf(finding.path),
    });
    result.fixed = result.fixed.concat(applied.fixed.map(underFirstPath));
    result.moves = result.moves.concat(applied.moves);
    // A file with nothing to fix in this round has nothing in the next.
    const unsettled = new Set(chosen.map(({ path }) => firstPathOf(path)));
    isDue = (path) => unsettled.has(path);
  }
  const changes = files === situation.files ? [] : changesBetween(situation.files, files);
  return { ...result, changes };
}

function fixedFilesOf(files: DiskFiles, { changes, moves, fixed }: Fixed): FixedFile[] {
  const after = withChanges(files, changes);
  const titles = new Map<string, string[]>();
  for (const { path, filePath, fix } of fixed) {
    const isLinked = (files.get(path)?.type ?? 'link') === 'link';
    addToGroup(titles, isLinked ? filePath : path, fix?.title ?? '');
  }
  const follow = followerOf(moves);
  return [...titles].map(([from, ofFile]) => {
    const to = after.has(from) ? from : follow(from);
    return { from, to, before: textAt(files, from), after: textAt(after, to), titles: ofFile };
  });
}

/** Fixes one workspace for several situations. Through a link, two of them can share a file. */
export function fixEach(
  original: DiskFiles,
  jobs: readonly (FixChoice & { situation: Situation })[],
): Omit<Fixed, 'fixed'> & { files: FixedFile[] } {
  let files = original;
  const results = jobs.map(({ situation, ...choice }) => {
    const result = fixAll({ ...situation, files }, choice);
    if (result.fixed.length === 0) return { moves: [], fixedFiles: [] };
    const fixedFiles = fixedFilesOf(files, result);
    files = withChanges(files, result.changes);
    return { moves: result.moves, fixedFiles };
  });
  return {
    changes: changesBetween(original, files),
    moves: results.flatMap(({ moves }) => moves),
    files: results.flatMap(({ fixedFiles }) => fixedFiles),
  };
}
