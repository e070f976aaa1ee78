import { definition } from '../support/definitions';
import { CLIPBOARD, editorOn } from './editor-page';
import { expect, test } from './fixtures';
import { sandboxOn } from './sandbox-page';
import { playgroundOn } from './share-page';

test.use(CLIPBOARD);

const MISSPELLED = definition('code-reviewer', 'tool: read_file');

const toast = (page, text) =>
  page
    .getByRole('region', { name: /^Notifications/ })
    .getByRole('listitem')
    .filter({ hasText: text });
const undoIn = (shown) => shown.getByRole('button', { name: 'Undo' });

async function openAndFix(page) {
  const editor = editorOn(page);
  await editor.open();
  await editor.replaceText(MISSPELLED);
  await editor.problems.getByRole('button', { name: /^Fix: / }).click();
  await expect(editor.lines).toContainText('tools: read_file');
  return editor;
}

test('a toast’s Undo keeps what was typed since', async ({ page }) => {
  const editor = await openAndFix(page);
  await editor.goToEndOf(7);
  await page.keyboard.insertText(' Typed.');
  await undoIn(toast(page, 'Fixed')).click();
  expect(await editor.copied()).toBe(MISSPELLED.replace('Work.', 'Work. Typed.'));
});

test('the first of two renames is not undone from under the second', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open();
  await editor.file('release-notes').click();
  for (const name of ['second', 'third']) {
    await editor.run('Rename or move');
    await editor.dialog.getByLabel('Path').fill(`.nexrall/skills/${name}/SKILL.md`);
    await editor.dialog.getByRole('button', { name: 'Move' }).click();
  }
  await undoIn(toast(page, 'second')).click();
  await expect(toast(page, 'Nothing was undone')).toBeVisible();
  await expect(editor.file('SKILL.md')).toHaveCount(1);
  await expect(editor.path).toHaveText('.nexrall/skills/third/SKILL.md');
});

test('Ctrl+Z after “Delete file” brings the file back, and leaves an earlier fix', async ({
  page,
}) => {
  const editor = await openAndFix(page);
  await editor.file('release-notes').click();
  await editor.input.focus();
  await editor.run('Delete file');
  await expect(editor.input).toBeFocused();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(editor.path).toHaveText('.nexrall/skills/release-notes/SKILL.md');
  await expect(toast(page, 'Deleted')).toBeHidden();
  await editor.file('reviewer.md').click();
  expect(await editor.copied()).toContain('tools: read_file');
});

test('undoing a paste takes back its host switch, and redo brings back both', async ({ page }) => {
  const editor = editorOn(page);
  const host = page.getByLabel('Host', { exact: true });
  await editor.open();
  await editor.paste(definition('auditor', 'tools: Read, Grep\nmodel: sonnet'));
  await editor.dialog.getByRole('button', { name: 'Add and check' }).click();
  await expect(host).toHaveValue('claude-code');
  await editor.input.focus();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(host).toHaveValue('nexrall');
  await expect(editor.headline).toContainText('Loads as code-reviewer');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(host).toHaveValue('claude-code');
  await expect(editor.headline).toContainText('Loads as auditor');
});

test('Ctrl+Z brings back a scenario after “Start afresh”', async ({ page }) => {
  const sandbox = sandboxOn(page);
  const own = 'runs:\n  - request: { agent: code-reviewer } # Mine\n';
  await sandbox.open();
  await sandbox.play(own);
  await sandbox.button('Start afresh').click();
  await expect(sandbox.yaml).toHaveValue(/Look around/);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(sandbox.yaml).toHaveValue(own);
});

test.describe('with two tabs on one workspace', () => {
  async function twoTabs(page, context) {
    const first = playgroundOn(page);
    await first.open();
    await first.nameAgent('shared');
    const other = await context.newPage();
    const second = playgroundOn(other);
    await second.open();
    await second.expectAgent('shared');
    return { first, second, other };
  }

  test('undo in one leaves what the other typed', async ({ page, context }) => {
    const { first, second, other } = await twoTabs(page, context);
    await second.goToEndOf(2);
    await other.keyboard.insertText('-mine');
    await first.expectAgent('shared-mine');
    await first.goToEndOf(6);
    await page.keyboard.insertText(' Theirs.');
    await expect(second.lines).toContainText('Theirs.');
    await second.input.focus();
    await other.keyboard.press('ControlOrMeta+z');
    await second.expectAgent('shared:');
    await expect(second.lines).toContainText('Theirs.');
  });

  test('a deletion in one is told in the other, which can keep a copy', async ({
    page,
    context,
  }) => {
    const { first, second, other } = await twoTabs(page, context);
    await first.run('Workspaces');
    await first.button('Delete Untitled').click();
    await expect(second.alert).toContainText('Another tab deleted this workspace');
    await second.workspace.click();
    await expect(other.getByRole('menu')).toContainText('Not saved');
    await other.keyboard.press('Escape');

    await first.button('Undo').click();
    await expect(second.alert).toBeHidden();
    await first.button('Delete Untitled').click();
    await other.getByRole('button', { name: 'Keep a copy' }).click();
    await expect(second.workspace).toHaveText('Untitled (copy)');
    await other.reload();
    await second.expectAgent('shared');
  });
});
