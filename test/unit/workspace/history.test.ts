import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textFile, textFiles } from '@/lib/workspace/files';
import { withFiles } from '@/lib/workspace/history/editing';
import { NO_HISTORY, SCENARIO, withStep } from '@/lib/workspace/history/steps';
import { travel } from '@/lib/workspace/history/travel';
import { workspaceWith } from '@/lib/workspace/state';

const changesOf = (texts) =>
  Object.entries(texts).map(([path, text]) => ({
    path,
    content: text === null ? null : textFile(text),
  }));

function workspace(texts) {
  const first = workspaceWith({ files: textFiles(texts), hostId: 'first' });
  let state = { ...first, history: NO_HISTORY, lastChanges: [] };
  function reach(direction, target) {
    const outcome = travel(state, direction, target);
    state = outcome?.state ?? state;
    return outcome?.kind ?? null;
  }
  return {
    state: () => state,
    texts: () => Object.fromEntries([...state.files].map(([path, { text }]) => [path, text])),
    set(settings) {
      state = { ...state, ...settings };
    },
    /** Gives what the Undo of its toast does. */
    change(changed, typedAt, options) {
      state = withStep(state, changesOf(changed), { typedAt, ...options });
      const { id } = state.history.undo.at(-1);
      return () => reach('undo', { id });
    },
    changeElsewhere(changed) {
      state = withFiles(state, changesOf(changed));
    },
    go: (direction, path) => reach(direction, { path }),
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
  space.change({ b: '1' }, 1, { open: 'b' });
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
  space.change({ b: '2' }, 0, { open: 'b' });
  space.go('undo', 'a');
  expect(space.texts()).toEqual({ a: '0', b: '2' });
});

test('undo in a file takes back a move, and stops at the file’s creation', () => {
  const space = workspace({});
  space.change({ a: 'x' });
  space.change({ a: null, b: 'x' });
  space.go('undo', 'b');
  expect(space.go('undo', 'a')).toBeNull();
  expect(space.texts()).toEqual({ a: 'x' });
});

test('undo and redo leave a change from elsewhere alone, even one in mid-word', () => {
  const space = workspace({ a: '1\n2\n', b: 'old' });
  space.change({ a: '1x\n2\n' }, 0);
  space.changeElsewhere({ a: '1x\ndisk\n', b: 'disk' });
  space.change({ a: '1xy\ndisk\n' }, 1);
  while (space.go('undo'));
  expect(space.texts()).toEqual({ a: '1\ndisk\n', b: 'disk' });
  while (space.go('redo'));
  expect(space.texts()).toEqual({ a: '1xy\ndisk\n', b: 'disk' });
});

test('a step whose line was changed elsewhere is refused once, and then out of the way', () => {
  const space = workspace({ a: '0', b: '0' });
  space.change({ b: '1' });
  space.change({ a: '1' });
  space.changeElsewhere({ a: 'disk' });
  expect(space.go('undo')).toBe('refused');
  expect(space.texts()).toEqual({ a: 'disk', b: '1' });
  expect(space.go('undo')).toBe('taken');
  expect(space.texts()).toEqual({ a: 'disk', b: '0' });
});

test('a toast’s Undo keeps what was typed since, and works once', () => {
  const space = workspace({ a: 'tool: x\nbody\n' });
  const undoFix = space.change({ a: 'tools: x\nbody\n' });
  space.change({ a: 'tools: x\nbody typed\n' }, 0);
  expect(undoFix()).toBe('taken');
  expect(undoFix()).toBeNull();
  expect(space.texts()).toEqual({ a: 'tool: x\nbody typed\n' });
  space.go('undo', 'a');
  expect(space.texts()).toEqual({ a: 'tool: x\nbody\n' });
});

test('a rename is not undone while a later one stands', () => {
  const space = workspace({ a: 'x' });
  const undoFirst = space.change({ a: null, b: 'x' });
  const undoSecond = space.change({ b: null, c: 'x' });
  expect(undoFirst()).toBe('refused');
  expect(space.texts()).toEqual({ c: 'x' });
  undoSecond();
  undoFirst();
  expect(space.texts()).toEqual({ a: 'x' });
});

test('undo in the file that a deletion opened takes back the deletion, and shows it', () => {
  const space = workspace({ a: '0', b: '0' });
  space.change({ a: 'fixed' });
  space.set({ openPath: 'b' });
  space.change({ b: null });
  space.go('undo', space.state().openPath);
  expect(space.texts()).toEqual({ a: 'fixed', b: '0' });
  expect(space.state().openPath).toBe('b');
  space.go('redo', 'b');
  expect(space.texts()).toEqual({ a: 'fixed' });
});

test('a step carries its host switch both ways, unless the user has switched since', () => {
  const space = workspace({ starter: 'x' });
  space.change({ starter: null, pasted: 'y' }, undefined, { hostId: 'second' });
  space.go('undo', 'pasted');
  expect(space.state()).toMatchObject({ hostId: 'first', openPath: 'starter' });
  space.go('redo', 'starter');
  expect(space.state()).toMatchObject({ hostId: 'second', openPath: 'pasted' });
  space.set({ hostId: 'third' });
  space.go('undo');
  expect(space.state().hostId).toBe('third');
});

test('the scenario is in the same history, but in no file’s', () => {
  const space = workspace({ a: '0' });
  space.change({ [SCENARIO]: 'mine' }, 0);
  const undoAfresh = space.change({ [SCENARIO]: null });
  space.change({ [SCENARIO]: 'typed' }, 1);
  expect(undoAfresh()).toBe('refused');
  expect(space.go('undo', 'a')).toBeNull();
  expect(space.state().scenario).toBe('typed');
  space.go('undo');
  space.go('undo');
  expect(space.state().scenario).toBe('mine');
  expect(space.texts()).toEqual({ a: '0' });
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
