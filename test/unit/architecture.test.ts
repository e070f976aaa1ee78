import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { HOSTS } from '@/lib/hosts/registry';

/** Each folder of `lib` may import those before it. Biome refuses cycles between files. */
const LAYERS =
  'workspace frontmatter hosts resolve check session convert sandbox assist share project examples docs cli'.split(
    ' ',
  );

const root = new URL('../../', import.meta.url);

const sources = ['app', 'components', 'lib']
  .flatMap((folder) =>
    readdirSync(new URL(folder, root), { recursive: true }).map((path) => `${folder}/${path}`),
  )
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({ path, text: readFileSync(new URL(path, root), 'utf8') }));

const imports = sources.flatMap(({ path, text }) =>
  [...text.matchAll(/(?:from |^import |import\()'([^']+)'/gm)].map(([, target]) => ({
    path,
    target: target.startsWith('.')
      ? posix.join(posix.dirname(path), target)
      : target.replace(/^@\//, ''),
  })),
);

const layerOf = (path) => (path.startsWith('lib/') ? LAYERS.indexOf(path.split('/')[1]) : -1);

test('every folder of lib has its place in the order', () => {
  const folders = readdirSync(new URL('lib', root), { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  expect(folders.map(({ name }) => name).sort()).toEqual(LAYERS.toSorted());
});

test('imports run one way', () => {
  const backwards = imports.filter(({ path, target }) =>
    path.startsWith('lib/')
      ? layerOf(target) > layerOf(path) || /^(app|components)\//.test(target)
      : /^(lib\/cli|app)\//.test(target) && !(path.startsWith('app/') && target.startsWith('app/')),
  );
  expect(backwards).toEqual([]);
});

test('the primitives and the workspace import no view', () => {
  const workerMethods = 'components/workspace/engine/methods.ts';
  const upwards = imports.filter(
    ({ path, target }) =>
      (path.startsWith('components/ui/') && /^components\/(?!ui\/)/.test(target)) ||
      (path.startsWith('components/workspace/') &&
        path !== workerMethods &&
        /^components\/(?!(ui|workspace)\/)/.test(target)),
  );
  expect(upwards).toEqual([]);
});

test('lib has no React or Monaco, and only the command line and the content loaders use Node', () => {
  const misplaced = imports.filter(
    ({ path, target }) =>
      path.startsWith('lib/') &&
      (/^(react|next|monaco-editor)\b/.test(target) ||
        (target.startsWith('node:') && !/^lib\/(cli|docs|examples)\//.test(path))),
  );
  expect(misplaced).toEqual([]);
});

test('no code outside lib/hosts names a host', () => {
  // `arg` is also an ordinary word in code, so each id counts only as a string or a folder.
  const mentions = HOSTS.map(
    ({ id, name }) => `['"\`/.]${id}['"\`/]${name === id ? '' : `|\\b${name}\\b`}`,
  );
  const pattern = new RegExp(mentions.join('|'));
  const naming = sources.filter(
    ({ path, text }) => !path.startsWith('lib/hosts/') && pattern.test(text),
  );
  expect(naming.map(({ path }) => path)).toEqual([]);
});
