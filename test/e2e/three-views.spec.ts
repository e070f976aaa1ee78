import { definition } from '../support/definitions';
import { editorOn } from './editor-page';
import { expect, test } from './fixtures';
import { resolveOn } from './resolve-page';
import { sandboxOn } from './sandbox-page';

const USER = '~/.nexrall/agents/auditor.md';
const PROJECT = '.nexrall/agents/auditor.md';

test('one workspace is edited, resolved and dry-run', async ({ page }) => {
  const [editor, resolve, sandbox] = [editorOn(page), resolveOn(page), sandboxOn(page)];
  const goTo = (name) => page.getByRole('link', { name, exact: true }).click();
  const marker = page.locator('.squiggly-error');

  await editor.open();
  await editor.addFile(USER, definition('auditor', 'tools: read_file, write_file'));
  await expect(editor.headline).toContainText('Loads as auditor');
  await expect(marker).toBeHidden();
  await editor.replaceText(definition('auditor', 'tool: read_file'));
  await expect(marker).toBeVisible();

  await goTo('Resolve');
  await expect(resolve.answer).toHaveText(`Nexrall uses ${USER}.`);
  await goTo('Editor');
  await editor.addFile(PROJECT, definition('auditor', 'tools: read_file'));
  await goTo('Resolve');
  await expect(resolve.answer).toContainText(`Nexrall uses ${PROJECT}`);
  await expect(resolve.card(USER)).toContainText('Shadowed');

  await goTo('Sandbox');
  await sandbox.pick('auditor');
  await expect(sandbox.headline).toContainText('auditor');
  const write = sandbox.row('write source');
  await write.getByRole('button', { name: 'write source' }).click();
  await expect(write).toContainText('deniedwrite_file');
});
