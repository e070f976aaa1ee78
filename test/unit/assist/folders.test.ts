import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowsOf } from '@/components/workspace/tree/rows';
import { planMove } from '@/lib/assist/new-path';
import { textFile, withChanges } from '@/lib/workspace/files';
import { foldersAbove } from '@/lib/workspace/paths';

/** Each file holds the path that it started at. */
const filesAt = (...paths) => new Map(paths.map((path) => [path, textFile(path)]));
const SKILL = ['s/a/SKILL.md', 's/a/examples/x/SKILL.md', 's/a/run.sh'];

function moved(paths, from, to) {
  const files = filesAt(...paths);
  const { changes, notice, fault } = planMove(files, from, to);
  return { paths: [...withChanges(files, changes).keys()].sort(), notice, fault };
}

test.each([
  ['s/a', 't/b', 'The folder holds 3 files.'],
  ['s/a/SKILL.md', 't/b/SKILL.md', 'The skill takes 2 supporting files along.'],
])('moving %s takes the whole skill, and no neighbour', (from, to, notice) => {
  expect(moved([...SKILL, 's/ab/SKILL.md'], from, to)).toEqual({
    paths: ['s/ab/SKILL.md', 't/b/SKILL.md', 't/b/examples/x/SKILL.md', 't/b/run.sh'],
    notice,
    fault: null,
  });
});

test.each([
  [SKILL, 's/a/old.md', '2 other files in `s/a`'],
  [SKILL, 'archive/a.md', '2 other files in `s/a`'],
  [SKILL, 'SKILL.md', '2 other files in `s/a`'],
  [['SKILL.md', 'run.sh', '~/x.md'], 't/SKILL.md', '1 other file in the project root'],
  [['.tool/agents/SKILL.md', '.tool/agents/b.md'], 't/SKILL.md', '1 other file in `.tool/agents`'],
])('a skill that goes alone says what it leaves: %j to %s', (paths, to, left) => {
  const after = moved(paths, paths[0], to);
  expect(after.paths).toEqual([to, ...paths.slice(1)].sort());
  expect(after.notice).toContain(left);
});

test.each([
  ['s/a', 's/b'],
  ['s/a', 's/b/SKILL.md'],
  ['s/a', '../a'],
  ['s/a', ''],
  ['s/a/SKILL.md', 's/c/skill.txt'],
])('%s cannot move to %j', (from, to) => {
  expect(moved([...SKILL, 's/a/skill.txt', 's/b/SKILL.md'], from, to).fault).not.toBeNull();
});

const segments = fc.array(fc.constantFrom('a', 'b', 'skills'), { maxLength: 3 });
const anyFile = fc
  .tuple(segments, fc.constantFrom('SKILL.md', 'skill.txt', 'x.md'))
  .map(([folders, name]) => [...folders, name].join('/'));
const anyPaths = fc.uniqueArray(anyFile, { minLength: 1 });

test('no move loses a file, or parts a skill from its files in silence', () => {
  const anyTarget = fc.oneof(
    anyFile,
    segments.map((folders) => folders.join('/')),
  );
  fc.assert(
    fc.property(anyPaths, fc.nat(), anyTarget, (paths, pick, to) => {
      const places = [...paths, ...paths.flatMap(foldersAbove)];
      const from = places[pick % places.length];
      const files = filesAt(...paths);
      const { changes, notice, fault } = planMove(files, from, to);
      fc.pre(fault === null && from !== to);
      const after = withChanges(files, changes);
      expect([...after.values()].map(({ text }) => text).sort()).toEqual(paths.toSorted());
      expect([...after.keys()].flatMap(foldersAbove).filter((up) => after.has(up))).toEqual([]);

      const folder = /^(.*)SKILL\.md$/.exec(from)?.[1];
      const hasOthers = paths.some((path) => path !== from && path.startsWith(folder));
      if (hasOthers && to !== `${folder}skill.txt`) expect(notice).not.toBe('');
    }),
  );
});

const rowsFor = (folder, paths) => {
  const files = paths.toSorted().map((path) => ({ path, status: null }));
  return rowsOf([{ section: 'Project', folder, files }], new Set(), () => true);
};

test('a folder has a row in the tree once it holds two files', () => {
  const rows = rowsFor('s', [...SKILL, 's/b/SKILL.md']);
  expect(rows.map(({ level, label, path }) => [level, label, path])).toEqual([
    [1, 's', 's'],
    [2, 'a', 's/a'],
    [3, 'SKILL.md', 's/a/SKILL.md'],
    [3, 'examples/x/SKILL.md', 's/a/examples/x/SKILL.md'],
    [3, 'run.sh', 's/a/run.sh'],
    [2, 'b/SKILL.md', 's/b/SKILL.md'],
  ]);
});

test('the tree shows each file once, whatever its path', () => {
  const oddPath = fc.string({ unit: fc.constantFrom('a', '/'), minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(fc.uniqueArray(fc.oneof(anyFile, oddPath), { minLength: 1 }), (paths) => {
      const rows = rowsFor('', paths);
      const shown = rows.filter(({ type }) => type === 'file').map(({ path }) => path);
      expect(shown.sort()).toEqual(paths.toSorted());
      expect(new Set(rows.map(({ key }) => key)).size).toBe(rows.length);
    }),
  );
});
