import { strToU8, unzipSync, zipSync } from 'fflate';
import { sourcesInZip } from '@/lib/import/read-zip';
import { expect, test } from './fixtures';
import { expectAccessible } from './page-checks';
import { agent, folderWith, playgroundOn } from './share-page';

const UNIX = 3;
const entry = (data, mode) => [
  typeof data === 'string' ? strToU8(data) : data,
  { os: UNIX, attrs: mode << 16 },
];

const PROJECT = {
  '.claude/agents/a.md': agent('a'),
  '.claude/skills/s/SKILL.md': agent('s'),
  '.claude/skills/s/logo.png': Uint8Array.of(137, 80, 0, 255),
  '.env': 'KEY=1',
  'README.md': 'Mine.',
  'package.json': '{}',
};

let app: ReturnType<typeof playgroundOn>;
test.beforeEach(async ({ page }) => {
  app = playgroundOn(page);
  await app.open();
});

/** Each entry's content, kind and permissions, by path. */
async function entriesOf(zip) {
  const sources = await sourcesInZip(new File([zip], 'any.zip'));
  const entries = sources.map(async ({ path, read }) => [path, await read()]);
  return Object.fromEntries(await Promise.all(entries));
}

async function addWebApp(page) {
  await app.run('Sandbox');
  await page.getByRole('button', { name: 'Mock project' }).click();
  await page.getByRole('menuitem', { name: /^Web app/ }).click();
  await expect(page.getByText('Added Web app').first()).toBeVisible();
}

test('a zip comes back the same but for the edit, even after a reload', async ({ page }) => {
  const skill = 'kit-main/.claude/skills/报告';
  const zip = zipSync({
    'kit-main/.claude/agents/a.md': entry(agent('a'), 0o100600),
    'kit-main/.claude/agents/link.md': entry('a.md', 0o120777),
    [`${skill}/SKILL.md`]: entry(`\uFEFF${agent('报告').replaceAll('\n', '\r\n')}`, 0o100664),
    [`${skill}/sourced.sh`]: entry('#!/bin/sh\n', 0o100644),
    [`${skill}/tool`]: entry(Uint8Array.of(127, 69, 0, 255), 0o100755),
  });
  await app.importFiles({ name: 'in.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) });
  await app.button('Done').click();
  await app.tree.getByTitle('.claude/agents/a.md').click();
  await app.nameAgent('edited');
  await page.reload();
  await app.expectAgent('edited');

  await app.run('Export');
  const out = await app.download(app.button('Download zip'));
  expect(await entriesOf(out)).toEqual({
    ...(await entriesOf(zip)),
    'kit-main/.claude/agents/a.md': { type: 'text', text: agent('edited'), mode: 0o600 },
  });
  expect(Object.keys(unzipSync(out)).sort()).toEqual(Object.keys(unzipSync(zip)).sort());
});

test('Export names what was not imported, and can hold only what changed', async ({ page }) => {
  await app.openFolder(folderWith('shop', PROJECT));
  await app.button('Done').click();
  await app.file('a.md').click();
  await app.nameAgent('edited');
  await page.reload();
  await app.expectAgent('edited');

  await app.run('Export');
  const notImported = app.dialog.getByRole('region', { name: 'Not imported from shop' });
  for (const path of ['.env', 'README.md']) await expect(notImported).toContainText(path);
  await app.dialog.getByLabel('Only what has changed').check();
  await expect(app.dialog.getByRole('region', { name: 'Left out' })).toContainText('logo.png');
  await expectAccessible(page);
  expect(await app.unzipped(app.button('Download zip'))).toEqual({
    '.claude/agents/a.md': strToU8(agent('edited')),
  });
});

test('taking the other files replaces none, and a mock project leaves them be', async ({
  page,
}) => {
  await app.openFolder(folderWith('shop', PROJECT));
  await app.button('Take the other files too').click();
  await expect(app.dialog).toContainText('Imported 5 files');
  await expect.soft(app.dialog).not.toContainText('It replaced', { timeout: 1000 });
  await app.button('Done').click();
  await addWebApp(page);

  await app.run('Export');
  const files = await app.unzipped(app.button('Download zip'));
  expect(Object.keys(files).sort()).toEqual(Object.keys(PROJECT).filter((path) => path !== '.env'));
  expect(files['README.md']).toEqual(strToU8('Mine.'));
  await expect(app.dialog.getByRole('region', { name: 'Left out' })).toContainText('src/cart.ts');
  await expect(app.dialog).not.toContainText('README.md');
});

test('Export warns before a mock file takes the place of one that was not imported', async ({
  page,
}) => {
  await app.openFolder(folderWith('shop', PROJECT));
  await app.button('Done').click();
  await addWebApp(page);
  await app.run('Export');
  await expect(app.dialog).toContainText('3 files, at the paths');
  await app.dialog.getByLabel('Include the mock project').check();
  await expect(app.dialog).toContainText('replaces 2 files that the import did not take');
});
