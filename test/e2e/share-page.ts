import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { editorOn } from './editor-page';
import { expect, test } from './fixtures';

export const agent = (name, more = '') =>
  `---\nname: ${name}\ndescription: Reviews a change. Use before each merge.\n${more}---\n\nYou are a reviewer.\n`;

/** Writes files under a new folder of this test's own, and gives that folder's path. */
export function folderWith(name, contents) {
  const folder = test.info().outputPath(name);
  for (const [path, content] of Object.entries(contents)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** The editor view, with the ways in which work gets into it and out again. */
export function playgroundOn(page) {
  const editor = editorOn(page);
  const { dialog, run } = editor;
  const button = (name) => dialog.getByRole('button', { name, exact: true });

  async function choose(opening, files) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), opening()]);
    await chooser.setFiles(files);
  }

  async function download(control) {
    const [saved] = await Promise.all([page.waitForEvent('download'), control.click()]);
    return readFileSync(await saved.path());
  }

  return {
    ...editor,
    button,
    download,
    alert: page.getByRole('alert').filter({ hasText: /\S/ }),
    workspace: page.getByRole('button', { name: /^Workspace: / }),
    unzipped: async (control) => unzipSync(await download(control)),
    openFolder: (folder) => choose(() => run('Open folder'), folder),

    async importFiles(files, into = 'A new workspace') {
      await run('Import');
      await dialog.getByLabel('Import into').selectOption({ label: into });
      await choose(() => button('Choose a zip or files').click(), files);
    },

    /** Gives the open file a text by which it can be told from all others. */
    async nameAgent(name) {
      await expect(editor.monaco).toBeVisible();
      await editor.input.focus();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.insertText(agent(name));
      await this.expectAgent(name);
    },

    expectAgent: (name) => expect(editor.headline).toContainText(`Loads as ${name}`),

    async link() {
      if (!(await dialog.isVisible())) await page.getByRole('button', { name: 'Share' }).click();
      const field = dialog.getByLabel('Link', { exact: true });
      await expect(field).toHaveValue(/#v1\./);
      return field.inputValue();
    },
  };
}
