// Reports what `--fix` changed, or what `--diff` says that it would.

import { createTwoFilesPatch } from 'diff';
import { withoutSecrets } from '../../formats/secrets';
import { spelledOut, spelledOutLine } from '../../util/wording';
import { textFile } from '../../workspace/files';
import { colors } from '../output';
import { shownPathOf } from '../shown-path';
import type { FixPlan } from './fix';

export interface ChangedFile {
  path: string;
  /** Its path afterwards, which differs after a move. */
  newPath: string;
  fixes: string[];
  /** In the unified format. Only `--diff` gives it. */
  diff?: string;
}

const PAINT: Record<string, (text: string) => string> = {
  '+': colors.green,
  '-': colors.red,
  '@': colors.dim,
};

export function changedFilesOf({ roots, files }: FixPlan, withDiff: boolean): ChangedFile[] {
  return files.map(({ from, to, before, after, titles }) => {
    const [path, newPath] = [shownPathOf(roots, from), shownPathOf(roots, to)];
    const shown = (text: string | null): string => withoutSecrets(path, textFile(text ?? ''));
    const patch = withDiff && createTwoFilesPatch(path, newPath, shown(before), shown(after));
    return { path, newPath, fixes: titles, diff: patch ? patch.replace(/^=+\n/, '') : undefined };
  });
}

export function describeChange({ path, newPath, fixes, diff }: ChangedFile): string[] {
  if (diff === undefined) {
    const place = path === newPath ? path : `${path} → ${newPath}`;
    const titles = colors.dim(spelledOut([...new Set(fixes)].join('; ')));
    return [`${colors.green('Changed')} ${spelledOut(place)}  ${titles}`];
  }
  return diff.split(/\r?\n/).map((line) => {
    const shown = spelledOutLine(line);
    return PAINT[line.charAt(0)]?.(shown) ?? shown;
  });
}
