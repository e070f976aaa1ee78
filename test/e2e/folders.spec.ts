import { linkTo } from '@/lib/share/link/write';
import { textFiles } from '@/lib/workspace/files';
import { workspaceWith } from '@/lib/workspace/state';
import { PHONE } from './editor-page';
import { expect, test } from './fixtures';
import { expectAccessible, expectNoSidewaysScroll } from './page-checks';
import { agent, playgroundOn } from './share-page';

const SKILL = '.nexrall/skills/ship';
const AGENT = '.nexrall/agents/a.md';
const skillAt = (folder) =>
  ['SKILL.md', 'notes.md', 'scripts/run.sh'].map((to) => `${folder}/${to}`);

let app: ReturnType<typeof playgroundOn>;
const row = (path) => app.tree.getByTitle(path, { exact: true });

async function expectPaths(paths) {
  await app.run('Export');
  expect(Object.keys(await app.unzipped(app.button('Download zip'))).sort()).toEqual(paths);
  await app.button('Close').click();
}

test.beforeEach(async ({ page }) => {
  app = playgroundOn(page);
  const texts = [[AGENT, agent('a')], ...skillAt(SKILL).map((path) => [path, agent('ship')])];
  const files = textFiles(Object.fromEntries(texts));
  await page.goto(
    linkTo({ workspace: workspaceWith({ files, hostId: 'nexrall' }), view: 'editor' }),
  );
  await expect(app.path).toHaveText(AGENT);
});

test("a skill's folder moves to another scope by mouse", async ({ page }) => {
  await row(SKILL).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Rename or move folder' }).click();
  await app.dialog.getByLabel('Scope').selectOption({ label: 'User' });
  await expect(app.dialog).toContainText('The folder holds 3 files');
  await app.button('Move').click();
  await expectPaths([AGENT, ...skillAt(`rolecall-home/${SKILL}`)]);
});

test('a folder is renamed and deleted by keyboard, and one undo brings it back', async ({
  page,
}) => {
  await row(`${SKILL}/notes.md`).click();
  for (const key of ['ArrowLeft', 'Shift+F10']) await page.keyboard.press(key);
  await expect(page.getByRole('menuitem', { name: 'Delete folder' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(app.tree).toBeFocused();
  await page.keyboard.press('F2');
  await app.dialog.getByLabel('Path').fill('.nexrall/skills/发布/');
  await page.keyboard.press('Enter');
  await expect(app.path).toHaveText('.nexrall/skills/发布/notes.md');
  await expect(row('.nexrall/skills/发布')).toBeVisible();
  await expect(app.tree).toBeFocused();

  for (const key of ['ArrowLeft', 'Delete']) await page.keyboard.press(key);
  await expect(app.dialog).toContainText('scripts/run.sh');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(app.tree.getByRole('treeitem')).toHaveCount(2);
  await page.keyboard.press('ControlOrMeta+z');
  await expectPaths([AGENT, ...skillAt('.nexrall/skills/发布')]);
});

test('deleting or renaming SKILL.md says what becomes of its supporting files', async ({
  page,
}) => {
  await row(`${SKILL}/SKILL.md`).click();
  await page.keyboard.press('F2');
  await app.dialog.getByLabel('Path').fill('archive/ship.md');
  await expect(app.dialog).toContainText('That leaves 2 other files');
  await app.button('Cancel').click();

  await app.run('Delete file');
  await expect(app.button('Delete 3 files')).toBeVisible();
  await app.button('Only SKILL.md').click();
  await expect(page.getByText('That leaves 2 other files').first()).toBeVisible();
  await expectPaths([AGENT, ...skillAt(SKILL).slice(1)]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a folder is renamed and deleted from its menu', async ({ page }) => {
    await page.getByRole('tab', { name: 'Files' }).tap();
    await row(SKILL).getByRole('button').tap();
    await page.getByRole('menuitem', { name: 'Rename or move folder' }).tap();
    await app.dialog.getByLabel('Path').fill('.nexrall/skills/sail');
    await app.button('Move').tap();
    await row('.nexrall/skills/sail').getByRole('button').tap();
    await page.getByRole('menuitem', { name: 'Delete folder' }).tap();
    await expectNoSidewaysScroll(page);
    await app.button('Delete 3 files').tap();
    await expectPaths([AGENT]);
  });
});
