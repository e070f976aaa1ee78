import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ServedPage } from '../../support/served-page';

const [A, B, C] = ['a', 'b', 'c'].map((name) => `.claude/agents/${name}.md`);

test('the disk replaces only what was not edited, and two changes to one line clash', () => {
  const text = fc.constantFrom(null, 'one', 'two', 'three');
  fc.assert(
    fc.property(text, text, text, (base, mine, theirs) => {
      const page = new ServedPage(base === null ? {} : { [A]: base });
      page.change({ [A]: mine });
      page.changeDisk({ [A]: theirs });
      page.poll();
      expect(page.inPage(A)).toBe(mine === base ? theirs : mine);
      const clashes = page.unsaved.map(({ kind }) => kind === 'clash');
      expect(clashes).toEqual(page.inPage(A) === theirs ? [] : [theirs !== base]);
    }),
  );
});

test('edits to different lines merge and save, also after a reload', () => {
  const page = new ServedPage({ [A]: '\uFEFF1\r\n2\r\n' });
  page.change({ [A]: '\uFEFFmine\r\n2\r\n' });
  page.changeDisk({ [A]: '\uFEFF1\r\ntheirs\r\n' });
  page.reload();
  page.save();
  expect(page.onDisk(A)).toBe('\uFEFFmine\r\ntheirs\r\n');
  expect(page.unsaved).toEqual([]);
});

test('no undo reaches a change from the disk', () => {
  const page = new ServedPage({ [A]: 'old', [B]: 'old', [C]: 'old' });
  page.changeDisk({ [A]: 'new', [B]: 'new', [C]: 'new' });
  page.poll();
  page.change({ [A]: 'new word' });
  while (page.go('undo', { path: A }));
  page.save();
  expect([A, B, C].map(page.onDisk)).toEqual(['new', 'new', 'new']);
});

test('undoing “Discard mine” brings the clash back', () => {
  const page = new ServedPage({ [A]: 'old' });
  page.change({ [A]: 'mine' });
  page.changeDisk({ [A]: 'theirs' });
  page.poll();
  page.discard(page.unsaved[0]);
  page.poll();
  page.go('undo');
  page.save();
  expect([page.inPage(A), page.onDisk(A)]).toEqual(['mine', 'theirs']);
  expect(page.unsaved).toMatchObject([{ kind: 'clash' }]);
});

test('undoing past a saved deletion and a discarded one keeps the file in the page', () => {
  const page = new ServedPage({ [A]: 'text' });
  page.change({ [A]: null });
  page.discard(page.unsaved[0]);
  page.change({ [A]: null });
  page.write(page.unsaved);
  while (page.go('undo'));
  page.poll();
  expect(page.inPage(A)).toBe('text');
});

test('a file that is moved out of reach stays on disk, and is not called saved', () => {
  const page = new ServedPage({ [A]: 'text' });
  page.change({ [A]: null, 'archive/a.md': 'text' });
  page.write(page.unsaved);
  expect(page.onDisk(A)).toBe('text');
  expect(page.unsaved).toMatchObject([
    { path: A, kind: 'deletion', waitsFor: 'archive/a.md' },
    { path: 'archive/a.md', kind: 'unservable' },
  ]);
});

test('nor does a new file in its place overwrite it', () => {
  const page = new ServedPage({ [A]: '---\nold\n', [B]: '---\nother\n' });
  page.change({ [A]: null, 'archive/a.md': '---\nold\n' });
  page.change({ [A]: '---\nnew\n', [B]: '---\nedited\n' });
  page.save();
  expect([A, B].map(page.onDisk)).toEqual(['---\nold\n', '---\nedited\n']);
});

test('a new file that is out of reach is listed, and holds up no deletion', () => {
  const page = new ServedPage({ [A]: 'text' });
  page.change({ 'README.md': 'new' });
  page.change({ [A]: null });
  page.write(page.unsaved);
  expect(page.disk.size).toBe(0);
  expect(page.unsaved).toMatchObject([{ path: 'README.md', kind: 'unservable' }]);
});
