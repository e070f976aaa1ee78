import { expect, test, vi } from 'vitest';
import { Autosave } from '@/lib/drafts/autosave';
import { newDraft, withUpdate } from '@/lib/drafts/draft';
import { rebased } from '@/lib/drafts/rebase';
import { baseOf } from '@/lib/workspace/bases';
import { textAt, textFile, textFiles } from '@/lib/workspace/files';
import { workspaceWith } from '@/lib/workspace/state';

const storage = vi.hoisted(() => new Map());

vi.mock('@/lib/drafts/database', () => ({
  readDraft: async (id) => structuredClone(storage.get(id) ?? null),
  async writeDraft(update) {
    const { revision = 0, workspace = { files: [], fromDisk: [] } } = storage.get(update.id) ?? {};
    if (revision !== update.revision) return null;
    const saved = { ...update, revision: revision + 1, workspace: withUpdate(workspace, update) };
    storage.set(update.id, saved);
    return saved.revision;
  },
}));

const stateOf = ({ scenario = null, ...texts }) =>
  workspaceWith({ hostId: 'arg', scenario, files: textFiles({ a: 'old', b: 'old', ...texts }) });

/** Two tabs save at once, and neither has heard of the other's change. */
async function collide(first, second) {
  const draft = { ...newDraft('Team', stateOf({})), revision: 1 };
  storage.set(draft.id, draft);
  const events = { saved: vi.fn(), failed: vi.fn(), merged: vi.fn(), forked: vi.fn() };
  const tabs = [new Autosave(draft, events), new Autosave(draft, events)];
  await tabs[0].save({ workspace: stateOf(first) });
  await tabs[1].save({ workspace: stateOf(second) });
  expect(events.failed).not.toHaveBeenCalled();
  return tabs.map(({ draft: { id } }) => {
    const { files, scenario } = storage.get(id).workspace;
    return { a: textAt(files, 'a'), b: textAt(files, 'b'), scenario, isCopy: id !== draft.id };
  });
}

test.each([
  ['the same change', { a: 'disk' }, { a: 'disk' }],
  ['the same change, and one types', { a: 'disk', b: 'typed' }, { a: 'disk' }],
  ['changes to different files', { a: 'one' }, { b: 'two' }],
  ['changes to the scenario and to a file', { scenario: 'one' }, { b: 'two' }],
])('two tabs that make %s keep one draft with all of it', async (_, first, second) => {
  const both = { ...first, ...second, isCopy: false };
  expect(await collide(first, second)).toMatchObject([both, both]);
});

test('two tabs that change different lines of one file keep one draft with both', async () => {
  const both = { a: 'disk\nold typed', isCopy: false };
  expect(await collide({ a: 'disk\nold' }, { a: 'old typed' })).toMatchObject([both, both]);
});

test.each(['a', 'scenario'])('two tabs that change `%s` in two ways keep both', async (key) => {
  expect(await collide({ [key]: 'one' }, { [key]: 'two' })).toMatchObject([
    { [key]: 'one', isCopy: false },
    { [key]: 'two', isCopy: true },
  ]);
});

test('a tab that typed on takes the base that the other tab’s save to disk has moved', () => {
  const [first, saved] = [baseOf(textFile('first')), baseOf(textFile('saved'))];
  const stored = { ...stateOf({ a: 'saved' }), bases: { a: first } };
  const theirs = { ...stored, bases: {} };
  const mine = {
    ...stateOf({ a: 'typed on', b: 'new' }),
    bases: { a: first, b: baseOf(textFile('old')) },
  };
  expect(rebased(mine, stored, theirs).mine.bases).toEqual({ ...mine.bases, a: saved });
});
