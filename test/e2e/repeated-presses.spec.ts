import { expect, test } from './fixtures';
import { agent, playgroundOn } from './share-page';

const TWO_FAULTS = agent('mine', 'tools: read_fil\nmodle: ultra\n');

let app: ReturnType<typeof playgroundOn>;
test.beforeEach(async ({ page }) => {
  app = playgroundOn(page);
  await app.open();
});

/** A double click slow enough for the page to change between its halves. */
async function doubleClick(page, control, hasChanged) {
  await control.click();
  await hasChanged();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

/** The key goes down, and repeats once the page has changed. */
async function hold(page, key, hasChanged) {
  await page.keyboard.down(key);
  await hasChanged();
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

test('Delete in the tree, pressed again or held, takes no other file', async ({ page }) => {
  for (const name of ['a', 'b', 'c']) await app.addFile(`notes/${name}.txt`, name);
  await app.file('a.txt').click();
  await page.keyboard.press('Delete');
  await page.keyboard.press('Delete');
  await expect(app.file('a.txt')).toBeHidden();
  await page.keyboard.press('Delete');

  await page.keyboard.press('ArrowDown');
  await hold(page, 'Delete', () => expect(app.file('b.txt')).toBeHidden());
  await app.file('c.txt').click();
  await app.run('Delete file');
  await expect(app.tree).toBeFocused();
  await page.keyboard.press('Delete');
  await app.run('Export');
  await expect(app.dialog).toContainText('2 files, at the paths');
});

test.describe('in the list of workspaces', () => {
  const rows = () => app.dialog.getByRole('listitem');
  const hasRows = (count) => () => expect(rows()).toHaveCount(count);
  const action = (name, row) => rows().nth(row).getByRole('button', { name });

  /** Reads the list afresh, so that an operation still under way would show. */
  async function expectStored(page, count) {
    await page.reload();
    await expect(app.monaco).toBeVisible();
    await app.run('Workspaces');
    await hasRows(count)();
  }

  test.beforeEach(async () => {
    await app.nameAgent('mine');
    await app.run('Workspaces');
    for (const count of [2, 3, 4]) {
      await action(/^Duplicate/, 0).click();
      await hasRows(count)();
    }
  });

  test('a double click acts once', async ({ page }) => {
    await doubleClick(page, action(/^Duplicate/, 1), hasRows(5));
    await action(/^Duplicate/, 1).dblclick();
    await hasRows(6)();
    await doubleClick(page, action(/^Delete/, 2), hasRows(5));
    await action(/^Delete/, 2).dblclick();
    await expect(app.dialog.getByRole('status')).toHaveCount(2);
    await expectStored(page, 4);
  });

  test('a held Enter acts once', async ({ page }) => {
    await action(/^Duplicate/, 1).focus();
    await hold(page, 'Enter', hasRows(5));
    await action(/^Delete/, 1).focus();
    await hold(page, 'Enter', hasRows(4));
    await expectStored(page, 4);
  });
});

test('a double click applies one fix', async ({ page }) => {
  await app.replaceText(TWO_FAULTS);
  const fixes = app.problems.getByRole('button', { name: /^Fix:/ });
  await expect(fixes).toHaveCount(2);
  await doubleClick(page, fixes.first(), () => expect(fixes).toHaveCount(1));
  await page.getByRole('button', { name: 'Undo in this file' }).click();
  await expect(fixes).toHaveCount(2);
});

test("a double click on a dialog's button does not reach the editor beneath", async ({ page }) => {
  await app.file('reviewer.md').click();
  await page.keyboard.press('F2');
  await doubleClick(page, app.button('Cancel'), () => expect(app.tree).toBeFocused());
  await expect(app.tree).toBeFocused();
});

test('a double click in the editor still selects a word', async ({ page }) => {
  await app.nameAgent('mine');
  await app.lines.getByText('mine', { exact: true }).dblclick();
  await page.keyboard.type('yours');
  await expect(app.headline).toContainText('Loads as yours');
});

test('Undo, and a key held in the editor, still repeat', async ({ page }) => {
  await app.nameAgent('mine');
  await app.goToEndOf(2);
  await hold(page, 'Enter', () => undefined);
  await expect(app.lines.locator('.view-line')).toHaveCount(13);

  await app.replaceText(TWO_FAULTS);
  const fixes = app.problems.getByRole('button', { name: /^Fix:/ });
  for (const left of [1, 0]) {
    await expect(fixes).toHaveCount(left + 1);
    await fixes.first().click();
  }
  await expect(fixes).toHaveCount(0);
  await page.getByRole('button', { name: 'Undo in this file' }).dblclick();
  await expect(fixes).toHaveCount(2);
});
