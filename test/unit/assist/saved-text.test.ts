import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  editBetween,
  lineEndingsOf,
  shownRange,
  shownText,
  withShownEdits,
} from '@/lib/assist/saved-text';

const textOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 20 }).map((parts) => parts.join(''));
const savedText = fc
  .tuple(fc.constantFrom('', '\uFEFF'), textOf('a', 'é', '\n', '\r\n', '\r'))
  .map((parts) => parts.join(''));
const typedText = textOf('a', 'b', '\n');
const edit = (start, end, text) => ({ range: { start, end }, text });
const applied = (before, { range, text }) =>
  before.slice(0, range.start) + text + before.slice(range.end);

test('an edit leaves the saved text showing what the editor shows', () => {
  fc.assert(
    fc.property(savedText, fc.nat(), fc.nat(), typedText, (saved, from, length, text) => {
      const shown = shownText(saved);
      const start = from % (shown.length + 1);
      const made = edit(start, Math.min(start + (length % 4), shown.length), text);
      expect(shownText(withShownEdits(saved, [made]))).toBe(applied(shown, made));
    }),
    { numRuns: 1000 },
  );
});

test('typing a letter changes no other byte', () => {
  fc.assert(
    fc.property(savedText, fc.nat(), (saved, from) => {
      const at = from % (shownText(saved).length + 1);
      expect(withShownEdits(saved, [edit(at, at, 'x')]).replace('x', '')).toBe(saved);
    }),
  );
});

test('edits at several cursors keep the mixed endings between them', () => {
  const edits = [edit(0, 0, '1'), edit(4, 4, '2')];
  expect(withShownEdits('\uFEFFa\r\nb\nc\r\n', edits)).toBe('\uFEFF1a\r\nb\n2c\r\n');
});

test('a new line ends as the line that it splits', () => {
  expect(withShownEdits('ab\r\ncd\n', [edit(1, 1, '\n')])).toBe('a\r\nb\r\ncd\n');
  expect(withShownEdits('ab\r\ncd\n', [edit(4, 4, '\n')])).toBe('ab\r\nc\nd\n');
  expect(withShownEdits('ab\r\ncd', [edit(5, 5, '\n')])).toBe('ab\r\ncd\r\n');
});

test('a range is shown without the byte order mark and carriage returns before it', () => {
  expect(shownRange('\uFEFF---\r\nname: a\r\n', { start: 6, end: 10 })).toEqual({
    start: 4,
    end: 8,
  });
});

test('the edit between two texts turns one into the other', () => {
  fc.assert(
    fc.property(typedText, typedText, fc.nat(20), (before, after, caret) => {
      expect(applied(before, editBetween(before, after, Math.min(caret, after.length)))).toBe(
        after,
      );
    }),
  );
});

test('the caret says which of several equal characters was deleted', () => {
  expect(editBetween('a\n\n\nb', 'a\n\nb', 2)).toEqual(edit(2, 3, ''));
});

test('every kind of line ending in a file is named', () => {
  expect(lineEndingsOf('a\r\nb\r\n')).toEqual(['CRLF']);
  expect(lineEndingsOf('a\r\nb\nc\r')).toEqual(['LF', 'CRLF', 'CR']);
});
