import { CLIPBOARD, editorOn, PHONE } from './editor-page';
import { expect, test } from './fixtures';

test.use(CLIPBOARD);

const HEAD = '---\nname: a\ndescription: Reads.';
const fileWith = (lines) => `${HEAD}\n${lines}\n---\n`;

let editor: ReturnType<typeof editorOn>;

/** Leaves the caret on a new last line of the header. */
async function startLine(page) {
  await editor.replaceText(`${HEAD}\n\n---\n`);
  await editor.goToEndOf(4);
  await page.keyboard.press('Escape');
}

test.describe('in Monaco', () => {
  const listOn = (page) => page.locator('.suggest-widget.visible');

  test.beforeEach(async ({ page }) => {
    editor = editorOn(page);
    await editor.open();
    await startLine(page);
  });

  for (const [typed, offered, key] of [
    ['model: gpt-4o', 'gpt-4o-mini', 'Enter'],
    ['model: gpt-4o', 'gpt-4o-mini', 'Shift+Enter'],
    ['tools: glob, read', 'read_file', 'Enter'],
    ['memory: fal', 'false', 'Enter'],
    ['tool', 'tools', 'Enter'],
  ]) {
    test(`${key} keeps "${typed}" while ${offered} is on offer`, async ({ page }) => {
      await page.keyboard.type(typed, { delay: 40 });
      await expect(listOn(page)).toContainText(offered);
      await page.keyboard.press(key);
      expect(await editor.copied()).toBe(fileWith(`${typed}\n`));
    });
  }

  test('Enter keeps what was typed into a list that Ctrl+Space or a key opened', async ({
    page,
  }) => {
    await page.keyboard.press('Control+Space');
    await expect(listOn(page)).toContainText('model');
    await page.keyboard.type('model');
    await page.keyboard.press('Tab');
    await expect(listOn(page)).toContainText('ultra');
    await page.keyboard.type('gpt-4o');
    await expect(listOn(page)).toContainText('gpt-4o-mini');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Control+Space');
    await expect(listOn(page)).toContainText('tools');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.type('tool');
    await page.keyboard.press('Enter');
    expect(await editor.copied()).toBe(fileWith('model: gpt-4o\ntool\n'));
  });

  test('Enter takes an entry that an arrow key picked', async ({ page }) => {
    await page.keyboard.type('model: gpt-4o', { delay: 40 });
    await expect(listOn(page)).toContainText('gpt-4o-mini');
    for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
    expect(await editor.copied()).toBe(fileWith('model: gpt-4o-mini'));
  });
});

test.describe('in the plain editor', () => {
  test.use(PHONE);

  test('Enter keeps what was typed', async ({ page }) => {
    editor = editorOn(page);
    await page.goto('/editor/');
    await expect(editor.input).toBeEditable();
    await startLine(page);
    await page.keyboard.type('model: gpt-4o\ntool\n');
    expect(await editor.copied()).toBe(fileWith('model: gpt-4o\ntool\n'));
  });
});

test('a name in another script survives a new file and its download', async ({ page }) => {
  editor = editorOn(page);
  await editor.open();
  for (const name of ['my_agent', '代码审查']) {
    await editor.run('New sub-agent');
    await editor.dialog.getByLabel('Name').fill(name);
    await page.keyboard.press('Enter');
    await expect(editor.path).toHaveText(`.nexrall/agents/${name}.md`);
    await expect(editor.headline).toContainText(`Loads as ${name}`);
  }
  // A browser may respell the name for its disk, so this reads the name that it is offered.
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      window.offered = this.download;
    };
  });
  await editor.run('Download file');
  expect(await page.evaluate(() => window.offered)).toBe('代码审查.md');
});
