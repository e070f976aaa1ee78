import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeTexts, offsetAfter } from '@/lib/workspace/history/three-way';

test.each([
  ['lines apart', 'a\nb\nc\n', 'A\nb\nc\n', 'a\nb\nC\n', 'A\nb\nC\n'],
  ['neighbouring lines', 'a\nb\n', 'A\nb\n', 'a\nB\n', 'A\nB\n'],
  ['a line, and a new one above it', 'a\nb\n', 'a\nB\n', 'a\nnew\nb\n', 'a\nnew\nB\n'],
  ['a line, and its deleted neighbour', 'a\nb\n', 'b\n', 'a\nB\n', 'B\n'],
  ['the same change', 'a\nb\nc\n', 'A\nb\nC\n', 'A\nb\nc\n', 'A\nb\nC\n'],
  ['the same change, and one beside it', 'a\nb\n', 'A\nB\n', 'A\nb\n', 'A\nB\n'],
  ['a BOM and CRLF', '\uFEFFa\r\nb\r\n', '\uFEFFA\r\nb\r\n', '\uFEFFa\r\nB', '\uFEFFA\r\nB'],
  ['a removed BOM', '\uFEFFa\nb\n', 'a\nb\n', '\uFEFFA\nb\n', 'A\nb\n'],
  ['one line in two ways', 'a\n', 'b\n', 'c\n', null],
  ['two new lines in one gap', 'a\n', 'a\nb\n', 'a\nc\n', null],
  ['a line that the other deleted', 'a\nb\n', 'a\nB\n', 'a\n', null],
  ['a new line amid deleted ones', 'a\nb\n', '', 'a\nnew\nb\n', null],
  ['a line after one that lost its ending', 'a\n', 'a', 'a\nb\n', null],
])('merging %s', (_, base, mine, theirs, merged) => {
  expect(mergeTexts(base, mine, theirs)).toBe(merged);
  expect(mergeTexts(base, theirs, mine)).toBe(merged);
});

test('changes to different lines always merge, and keep every other byte', () => {
  const line = fc.record({
    ending: fc.constantFrom('\n', '\r\n', '\r'),
    editor: fc.constantFrom('nobody', 'mine', 'theirs'),
  });
  fc.assert(
    fc.property(fc.constantFrom('', '\uFEFF'), fc.array(line), (bom, lines) => {
      const editedBy = (...sides) =>
        bom +
        lines
          .map(({ ending, editor }, at) => `${sides.includes(editor) ? editor : ''}${at}${ending}`)
          .join('');
      const merged = mergeTexts(editedBy(), editedBy('mine'), editedBy('theirs'));
      expect(merged).toBe(editedBy('mine', 'theirs'));
    }),
  );
});

test('a caret stays in its word when lines change above and below it', () => {
  const [before, after] = ['a\nword\nb\n', 'new\nlonger\nword\nB\nmore\n'];
  expect(offsetAfter(before, after, before.indexOf('rd'))).toBe(after.indexOf('rd'));
});
