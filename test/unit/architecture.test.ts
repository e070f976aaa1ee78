import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { HOSTS } from '@/lib/hosts/registry';

/** Each folder of `lib` may import those before it. Biome refuses cycles between files. */
const LAYERS =
  'util workspace formats model hosts resolve check session audit convert sandbox assist share import export project drafts examples docs cli'.split(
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

/** Each folder of `components` may import those before it. */
const COMPONENT_LAYERS =
  'ui workspace docs home examples drafts project share resolve audit editor sandbox shell'.split(
    ' ',
  );

test('no two folders of components import each other', () => {
  const placeOf = (path) => COMPONENT_LAYERS.indexOf(path.split('/')[1]);
  const among = imports.filter(({ path, target }) =>
    [path, target].every((end) => end.startsWith('components/')),
  );
  expect(among.filter(({ path }) => placeOf(path) < 0)).toEqual([]);
  expect(among.filter(({ path, target }) => placeOf(target) > placeOf(path))).toEqual([]);
});

test('the model has no circle, even among its types', () => {
  const moduleOf = (path) => path.replace(/(\/index)?\.ts$/, '');
  const importsOf = (module) =>
    imports
      .filter(({ path }) => moduleOf(path) === module)
      .map(({ target }) => target.replace(/\/$/, ''));
  const visit = (trail) => {
    for (const next of importsOf(trail.at(-1)).filter((path) => path.startsWith('lib/model/'))) {
      expect(trail).not.toContain(next);
      visit([...trail, next]);
    }
  };
  expect(importsOf('lib/model/host')).toContain('lib/model/runtime');
  visit(['lib/model/host']);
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
  // An npm package may share a host's name.
  const withoutPackages = (text) => text.replace(/ from '[\w-]+';$/gm, '');
  const naming = sources.filter(
    ({ path, text }) => !path.startsWith('lib/hosts/') && pattern.test(withoutPackages(text)),
  );
  expect(naming.map(({ path }) => path)).toEqual([]);
});
