import { strToU8, zipSync } from 'fflate';
import { expect, test } from './fixtures';
import { agent, folderWith, playgroundOn } from './share-page';

const upload = (name, data) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(data),
});

const PROJECT = {
  '.claude/agents/skipped.md': '---\nname: skipped\n---\n',
  '.claude/agents/wide.md': agent('wide', 'allowed-tools: Read\n'),
  '.claude/settings.json': '{}',
  '.env': 'KEY=1',
  'node_modules/a/index.js': '',
  'src/cart.ts': 'export {};',
};

let app: ReturnType<typeof playgroundOn>;
test.beforeEach(async ({ page }) => {
  app = playgroundOn(page);
  await app.open();
});

test('an opened folder gets its host, and the report leads to its worst problem', async ({
  page,
}) => {
  await app.nameAgent('mine');
  await app.openFolder(folderWith('shop', PROJECT));
  await expect(app.dialog).toContainText('Imported 3 files');
  const notTaken = app.dialog.getByRole('region', { name: 'Not taken' });
  for (const path of ['.env', 'node_modules/', 'src/cart.ts']) {
    await expect(notTaken).toContainText(path);
  }
  const worst = app.dialog.getByRole('region', { name: 'Worst problems' }).getByRole('button');
  await expect(worst).toHaveText([/wide\.md/, /skipped\.md/]);
  await worst.last().click();
  await expect(app.path).toHaveText('.claude/agents/skipped.md');
  await expect(page.getByLabel('Host', { exact: true })).toHaveValue('claude-code');
  await expect(app.workspace).toHaveText('shop');

  await page.goBack();
  await app.expectAgent('mine');
});

test('a dropped folder is imported, and its sources only when asked', async ({ page, context }) => {
  const devtools = await context.newCDPSession(page);
  const data = { items: [], files: [folderWith('shop', PROJECT)], dragOperationsMask: 1 };
  const drag = (type) => devtools.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
  await drag('dragEnter');
  await drag('dragOver');
  await expect(page.getByText('Drop a folder')).toBeVisible();
  await drag('drop');
  await expect(app.dialog).toContainText('Imported 3 files');
  await app.button('Take the other files too').click();
  await expect(app.dialog).toContainText('Imported 4 files');
  await app.button('Done').click();
  await expect(app.file('cart.ts')).toBeVisible();
});

test('a loose file joins the home folder, and one that replaces another can be undone', async () => {
  await app.importFiles(upload('mine.md', agent('at-home')), "This workspace's home folder (~)");
  await app.button('Done').click();
  await expect(app.path).toHaveText('~/.nexrall/agents/mine.md');

  await app.importFiles(upload('mine.md', agent('other')), "This workspace's home folder (~)");
  await app.button('Undo the import').click();
  await app.expectAgent('at-home');
});

test('a zip comes out as it went in, without the path that leaves the root', async () => {
  const files = {
    '.skills/s/SKILL.md': strToU8(`\uFEFF${agent('s').replaceAll('\n', '\r\n')}`),
    '.skills/s/logo.png': Uint8Array.of(137, 80, 0, 255),
  };
  await app.importFiles(upload('in.zip', zipSync({ ...files, '../.agents/out.md': strToU8('') })));
  await expect(app.dialog.getByText('../.agents/out.md')).toBeVisible();
  await app.button('Done').click();

  await app.run('Export');
  expect(await app.unzipped(app.button('Download zip'))).toEqual(files);
  expect([...(await app.download(app.button('Download file')))]).toEqual([
    ...files['.skills/s/SKILL.md'],
  ]);
  await expect(app.dialog.getByLabel('Upload commands')).toHaveValue(
    /path=\/\.skills\/s\/SKILL\.md/,
  );
  await expect(app.dialog).toContainText('leave out 1 file');
});

test('a broken or oversized zip is refused, and changes nothing', async ({ page }) => {
  const many = Array.from({ length: 20_001 }, (_, n) => [`.agents/${n}.md`, new Uint8Array()]);
  const zips = {
    'is not a zip': 'text',
    '20,000 files': zipSync(Object.fromEntries(many), { level: 0 }),
  };
  for (const [message, data] of Object.entries(zips)) {
    await app.importFiles(upload('in.zip', data));
    await expect(app.dialog.getByRole('alert')).toContainText(message);
    await page.keyboard.press('Escape');
    await app.expectAgent('code-reviewer');
  }
});

test('of a large import, a keystroke saves only the file that changed', async ({ page }) => {
  const many = Array.from({ length: 1000 }, (_, n) => [
    `.claude/agents/a${n}.md`,
    strToU8(agent(`a${n}`)),
  ]);
  await app.importFiles(upload('many.zip', zipSync(Object.fromEntries(many))));
  await expect(app.dialog).toContainText('Imported 1,000 files');
  await app.button('Done').click();
  await app.run('Workspaces');
  await expect(app.dialog).toContainText('1,000 files');

  await page.reload();
  await app.expectAgent('a0');
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.written = [];
    IDBObjectStore.prototype.put = function (row) {
      if (row.path) window.written.push(row.path);
      return put.call(this, row);
    };
  });
  await app.nameAgent('edited');
  await app.run('Workspaces');
  await expect(app.dialog).toContainText('1,000 files');
  expect(await page.evaluate(() => window.written)).toEqual(['.claude/agents/a0.md']);
});
