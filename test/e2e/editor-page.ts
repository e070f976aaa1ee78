import { expect } from './fixtures';

export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** The editor view, in the terms that its tests use. `copied` and `paste` need `CLIPBOARD`. */
export function editorOn(page) {
  const input = page.getByRole('textbox', { name: /^File contents/ });
  const dialog = page.getByRole('dialog');
  const tree = page.getByRole('tree', { name: 'Files' });
  const openFile = page.getByRole('region', { name: 'Open file' });

  async function run(command) {
    await page.keyboard.press('ControlOrMeta+k');
    await dialog.getByRole('combobox').fill(command);
    await dialog.getByRole('option', { name: command }).first().click();
  }

  async function paste(text) {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press('ControlOrMeta+v');
  }

  return {
    input,
    dialog,
    tree,
    run,
    paste,
    path: openFile.getByRole('heading'),
    monaco: page.locator('.monaco-editor'),
    lines: page.locator('.view-lines'),
    headline: page.getByTestId('headline'),
    problems: page.getByRole('list', { name: 'Problems in this file' }).getByRole('listitem'),
    file: (name) => tree.getByRole('treeitem', { name }),
    chooseHost: (label) => page.getByLabel('Host', { exact: true }).selectOption({ label }),

    /** Resolves once Monaco has taken over. */
    async open() {
      await page.goto('/editor/');
      await expect(this.monaco).toBeVisible();
    },

    async replaceText(text) {
      await input.focus();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
    },

    /** Puts the caret at the end of a line, counted from 1, that has no wrapped line above it. */
    async goToEndOf(line) {
      await input.focus();
      await page.keyboard.press('ControlOrMeta+Home');
      for (let passed = 1; passed < line; passed++) await page.keyboard.press('ArrowDown');
      await page.keyboard.press('End');
    },

    async addFile(path, text) {
      await run('New file');
      await dialog.getByLabel('Path').fill(path);
      await dialog.getByRole('button', { name: 'Create' }).click();
      await expect(this.path).toHaveText(path);
      await expect(input).toBeFocused();
      await page.keyboard.insertText(text);
    },

    /** The open file's exact text, by way of the Copy button. */
    async copied() {
      await openFile.getByRole('button', { name: /^Cop/ }).click();
      return page.evaluate(() => navigator.clipboard.readText());
    },
  };
}
