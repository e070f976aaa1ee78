import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { planMockProject } from '@/lib/assist/mock-addition';
import { pathsOverUnseen, selectForExport } from '@/lib/export/selection';
import { zipOfFiles } from '@/lib/export/write-zip';
import { gather } from '@/lib/import/gather';
import { sourcesInZip } from '@/lib/import/read-zip';
import { loadMockProjects } from '@/lib/share/link/mocks';
import { keepingModes, textFile, textFiles, withChanges } from '@/lib/workspace/files';
import { withImport } from '@/lib/workspace/origin';

const mocks = await loadMockProjects();
const webApp = mocks.get('web-app@1');
const DEFAULTS = { withMocks: false, onlyChanged: false };
const UNIX = 3;
const CENTRAL_HEADER = 'PK\x01\x02';

function exported(files, choices = {}, fromDisk = []) {
  return selectForExport({ files, fromDisk: new Set(fromDisk) }, mocks, {
    ...DEFAULTS,
    ...choices,
  });
}

/** Each entry's permissions, from the zip's central directory. */
function modesIn(zip) {
  const bytes = Buffer.from(zip);
  const headers = bytes.toString('latin1').matchAll(new RegExp(CENTRAL_HEADER, 'g'));
  return Array.from(headers, ({ index }) => bytes.readUInt16LE(index + 40) & 0o777);
}

test('a zip comes back with its wrapper, names, bytes and permissions, after an edit too', () => {
  const entry = fc.record({
    name: fc.constantFrom('SKILL.md', 'run.sh', '代码/报告.md', 're\u0301sume\u0301', ' a '),
    data: fc.oneof(fc.uint8Array(), fc.constantFrom('#!/bin/sh\n', '\uFEFFa\r\n').map(strToU8)),
    mode: fc.constantFrom(0o644, 0o755, 0o600, 0o664, 0o444),
  });
  const entries = fc.uniqueArray(entry, { minLength: 1, selector: ({ name }) => name });
  return fc.assert(
    fc.asyncProperty(fc.constantFrom('', 'kit-main/', '项目/'), entries, async (wrapper, all) => {
      const pathOf = ({ name }) => `${wrapper}.skills/s/${name}`;
      const attributes = ({ mode }) => ({ os: UNIX, attrs: (0o100000 | mode) << 16 });
      const zip = zipSync(
        Object.fromEntries(all.map((one) => [pathOf(one), [one.data, attributes(one)]])),
      );
      const picked = [{ path: 'in.zip', file: new File([zip], 'in.zip') }];
      const { sources, zipWrapper } = await gather(picked);
      const files = new Map();
      for (const { path, read } of sources) files.set(path, await read());

      const edit = `${files.get(sources[0].path).text ?? ''}more`;
      const changes = keepingModes(files, [{ path: sources[0].path, content: textFile(edit) }]);
      const blob = await zipOfFiles(withChanges(files, changes), zipWrapper);
      const out = new Uint8Array(await blob.arrayBuffer());
      expect(unzipSync(out)).toEqual({ ...unzipSync(zip), [pathOf(all[0])]: strToU8(edit) });
      expect(modesIn(out)).toEqual(all.map(({ mode }) => mode));
    }),
  );
});

test('a zip without permissions gives none, and no zip gives setuid', async () => {
  const zip = zipSync({ a: strToU8(''), b: [strToU8(''), { os: UNIX, attrs: 0o104755 << 16 }] });
  const sources = await sourcesInZip(new File([zip], 'in.zip'));
  const files = await Promise.all(sources.map(({ read }) => read()));
  expect(files.map(({ mode }) => mode)).toEqual([undefined, 0o755]);
});

test("a mock project neither replaces the user's files nor takes them out of an export", () => {
  const mockPaths = [...mocks.values()].flatMap((project) => [...project.keys()]);
  fc.assert(
    fc.property(fc.subarray(mockPaths), fc.constantFrom(...mocks.values()), (paths, project) => {
      const own = new Map(paths.map((path) => [path, textFile('mine')]));
      const { changes, passedOver } = planMockProject(own, project);
      expect(passedOver).toEqual(paths.filter((path) => project.has(path)));
      const { files, leftOut } = exported(withChanges(own, changes));
      expect(files).toEqual(own);
      expect(leftOut.flatMap((group) => group.paths)).toEqual(changes.map(({ path }) => path));
    }),
  );
});

test('a mock project makes no folder of a file', () => {
  const { changes, passedOver } = planMockProject(textFiles({ src: 'a file' }), webApp);
  expect(changes.filter(({ path }) => path.startsWith('src'))).toEqual([]);
  expect(passedOver).toContain('src/cart.ts');
});

test("a mock's file is the user's once edited or imported, and the rest go when asked", () => {
  const files = withChanges(webApp, [{ path: 'src/cart.ts', content: textFile('fixed') }]);
  expect([...exported(files, {}, ['README.md']).files.keys()]).toEqual([
    'README.md',
    'src/cart.ts',
  ]);
  expect(exported(files, { withMocks: true })).toMatchObject({ files, leftOut: [] });
});

test('only what has changed is what was edited, moved or added', () => {
  const imported = (path) => ({ ...textFile(''), importedAt: path });
  const files = textFiles({ edited: '' }).set('same', imported('same')).set('moved', imported('a'));
  expect(exported(files).files).toEqual(files);
  const { files: changed, leftOut } = exported(files, { onlyChanged: true });
  expect([[...changed.keys()], leftOut[0].paths]).toEqual([['edited', 'moved'], ['same']]);
});

test('a file at a path that the latest import passed over is pointed out', () => {
  const record = (...paths) => ({ name: 'shop', notTaken: [{ label: '', count: 1, paths }] });
  const files = textFiles({ 'README.md': '', 'a.md': '' });
  const first = withImport(undefined, record('README.md', '.env'));
  expect(pathsOverUnseen(files, first)).toEqual(['README.md']);
  expect(pathsOverUnseen(files, withImport(first, record('.env')))).toEqual([]);
});
