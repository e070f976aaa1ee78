import type { Range } from './field';
import type { TextEdit } from './format';
import { rangeOf } from './lines';

export function replace(range: Range, text: string): TextEdit {
  return { range: rangeOf(range), text };
}

export function insert(offset: number, text: string): TextEdit {
  return { range: { start: offset, end: offset }, text };
}

export function overlap(edits: readonly TextEdit[], others: readonly TextEdit[]): boolean {
  return edits.some(({ range: left }) =>
    others.some(({ range: right }) => left.start < right.end && right.start < left.end),
  );
}

/** The groups that can all be applied at once. Of two that overlap, the earlier stays. */
export function compatible<Group>(
  groups: readonly Group[],
  editsOf: (group: Group) => readonly TextEdit[],
): Group[] {
  const taken: TextEdit[] = [];
  return groups.filter((group) => {
    const edits = editsOf(group);
    if (overlap(edits, taken)) return false;
    for (const edit of edits) taken.push(edit);
    return true;
  });
}

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  const ordered = edits.toSorted(
    (a, b) => a.range.start - b.range.start || a.range.end - b.range.end,
  );
  let result = '';
  let position = 0;
  for (const { range, text: replacement } of ordered) {
    result += text.slice(position, range.start) + replacement;
    position = range.end;
  }
  return result + text.slice(position);
}
