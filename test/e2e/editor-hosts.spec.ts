import { editorOn } from './editor-page';
import { expect, test } from './fixtures';

const agent = (name, lines) =>
  `---\nname: ${name}\ndescription: Audits code.\n${lines}\n---\nYou audit.\n`;

test('every host at a glance follows the text', async ({ page }) => {
  const editor = editorOn(page);
  const row = (name) => page.getByRole('listitem', { name, exact: true });
  await editor.open();
  await page.getByRole('tab', { name: 'Every host' }).click();
  await expect(row('Nexrall').locator('summary').first()).toHaveText(/^LoadsNexrall/);
  await expect(row('Neox').locator('summary').first()).toHaveText(/^Gains powerNeox.*also write/);
  await expect(row('OpenCode')).toContainText('Stops the host');

  const path = row('Neox').getByText('.neox/agents/code-reviewer.md');
  await expect(path).toBeHidden();
  await row('Neox').locator('summary').first().click();
  await expect(path).toBeVisible();

  await editor.replaceText('---\nname: code-reviewer\n---\nNo description.\n');
  await expect(row('Claude Code')).toContainText('Skipped');
});

test('a file that the host passes over is converted for it, and that can be undone', async ({
  page,
}) => {
  const editor = editorOn(page);
  await editor.open();
  await editor.addFile(
    '.claude/agents/auditor.md',
    agent('auditor', 'tools: Read, Grep\ncolor: red'),
  );
  await page.getByRole('button', { name: 'Convert for Nexrall' }).click();
  await expect(editor.dialog.getByRole('row', { name: /^tools/ })).toContainText('translated');
  await expect(editor.dialog.getByRole('row', { name: /^color/ })).toContainText('dropped');
  await editor.dialog.getByRole('button', { name: 'Convert', exact: true }).click();

  await expect(editor.path).toHaveText('.nexrall/agents/auditor.md');
  await expect(editor.headline).toContainText(
    'Loads as auditor: can read and search, cannot write',
  );
  await expect(editor.file('auditor.md')).toHaveCount(2);
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(editor.path).toHaveText('.claude/agents/auditor.md');
});
