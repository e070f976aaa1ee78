import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textFile, textFiles, withChanges } from '@/lib/workspace/files';
import { NO_HISTORY, record, travel } from '@/lib/workspace/history';

function workspace(texts) {
  let files = textFiles(texts);
  let history = NO_HISTORY;
  return {
    texts: () => Object.fromEntries([...files].map(([path, { text }]) => [path, text])),
    change(changed, typedAt) {
      const changes = Object.entries(changed).map(([path, text]) => ({
        path,
        content: text === null ? null : textFile(text),
      }));
      history = record(history, files, changes, typedAt);
      files = withChanges(files, changes);
    },
    go(direction, path) {
      const step = travel(history, direction, files, path);
      if (step) [history, files] = [step.history, withChanges(files, step.changes)];
      return step !== null;
    },
  };
}

test('a run of typing is one step, and a pause starts another', () => {
  const space = workspace({ a: '' });
  space.change({ a: 'x' }, 0);
  space.change({ a: 'xy' }, 100);
  space.change({ a: 'xyz' }, 5000);
  space.go('undo', 'a');
  expect(space.texts()).toEqual({ a: 'xy' });
  space.go('undo', 'a');
  expect(space.texts()).toEqual({ a: '' });
});

test('each file has its own undo and redo', () => {
  const space = workspace({ a: '0', b: '0' });
  space.change({ a: '1' }, 0);
  space.change({ b: '1' }, 1);
  space.go('undo', 'a');
  expect(space.texts()).toEqual({ a: '0', b: '1' });
  space.change({ b: '2' }, 2);
  space.go('redo', 'a');
  expect(space.texts()).toEqual({ a: '1', b: '2' });
});

test('a step over several files is undone whole, but never over a later edit', () => {
  const space = workspace({ a: '0', b: '0' });
  space.change({ a: '1', b: '1' });
  space.go('undo', 'a');
  expect(space.texts()).toEqual({ a: '0', b: '0' });
  space.go('redo', 'a');
  space.change({ b: '2' });
  space.go('undo', 'a');
  expect(space.texts()).toEqual({ a: '0', b: '2' });
});

test('undo in a file takes back a move, and stops at the file’s creation', () => {
  const space = workspace({});
  space.change({ a: 'x' });
  space.change({ a: null, b: 'x' });
  space.go('undo', 'b');
  expect(space.go('undo', 'a')).toBe(false);
  expect(space.texts()).toEqual({ a: 'x' });
});

test('after any edits and undos, undoing everything gives the first files back', () => {
  const path = fc.constantFrom('a', 'b', 'c');
  const change = fc.dictionary(path, fc.option(fc.string({ maxLength: 2 })), { minKeys: 1 });
  const move = fc.tuple(fc.constantFrom('undo', 'redo'), fc.option(path, { nil: undefined }));
  fc.assert(
    fc.property(fc.array(fc.oneof(change, move), { maxLength: 30, size: 'max' }), (actions) => {
      const space = workspace({ a: 'first' });
      for (const action of actions)
        Array.isArray(action) ? space.go(...action) : space.change(action);
      while (space.go('undo'));
      expect(space.texts()).toEqual({ a: 'first' });
    }),
    { numRuns: 1000 },
  );
});
