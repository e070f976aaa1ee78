import type { Definition } from '../../model/definition';
import type { Resolution } from '../../resolve/resolution';
import { textAt } from '../../workspace/files';

/** A fenced block, which an open fence runs to the end of, or a span on one line. */
export const CODE =
  /^[ \t]*(`{3,}|~{3,})[\s\S]*?(?:^[ \t]*\1[`~]*[ \t]*\r?$|(?![\s\S]))|`[^`\n]+`/gm;

/** The text of an active skill's file; null for any other definition. */
export function textOfSkill(
  { kind, status, filePath }: Definition,
  { situation }: Resolution,
): string | null {
  return kind === 'skill' && status === 'active' && filePath !== null
    ? textAt(situation.files, filePath)
    : null;
}
