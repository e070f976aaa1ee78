import { linkTo } from '@/lib/share/link/write';
import { textFile } from '@/lib/workspace/files';
import { CLIPBOARD, editorOn } from './editor-page';
import { expect, test } from './fixtures';

test.use(CLIPBOARD);

const CLAUDE_AGENT =
  '---\nname: auditor\ndescription: Audits.\ntools: Read, Grep\nmodel: sonnet\n---\nYou are an auditor.\n';

test('an untouched starter follows the host, and edited files stay', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open();
  await editor.chooseHost('Neox');
  await expect(editor.path).toHaveText('.neox/agents/code-reviewer.md');
  await expect(editor.lines).toContainText('base: plan');

  await editor.goToEndOf(6);
  await page.keyboard.type('Mine.');
  await editor.chooseHost('Vixl');
  await expect(editor.headline).toHaveText('Vixl skips this file');
  await page.getByRole('button', { name: 'Move it unchanged' }).click();
  await expect(editor.path).toHaveText('.vixl/agents/code-reviewer.md');
  await expect(editor.headline).toContainText('Loads as code-reviewer');
  await expect(editor.lines).toContainText('Mine.');
});

test('a new sub-agent takes a name and a scope, and never overwrites', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open();
  await page.getByRole('button', { name: 'New', exact: true }).click();
  await page.getByRole('menuitem', { name: 'New sub-agent' }).click();
  await editor.dialog.getByLabel('Name').fill('Code Reviewer!');
  await expect(editor.dialog.getByRole('alert')).toContainText('already a file');
  await editor.dialog.getByLabel('Scope').selectOption({ label: 'User' });
  await editor.dialog.getByRole('button', { name: 'Create' }).click();

  await expect(editor.path).toHaveText('~/.nexrall/agents/code-reviewer.md');
  await expect(editor.input).toBeFocused();
  await expect(editor.file(/Shadowed code-reviewer.md/)).toBeVisible();
  await page.getByRole('button', { name: 'Open the winner' }).click();
  await expect(editor.path).toHaveText('.nexrall/agents/code-reviewer.md');
});

test('a skill moves to another scope with its supporting files', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open();
  await editor.addFile('.nexrall/skills/release-notes/style.md', 'Be brief.');
  await editor.file('SKILL.md').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Rename or move' }).click();
  await editor.dialog.getByLabel('Path').fill('../outside.md');
  await expect(editor.dialog.getByRole('button', { name: 'Move' })).toBeDisabled();
  await editor.dialog.getByLabel('Scope').selectOption({ label: 'User' });
  await editor.dialog.getByRole('button', { name: 'Move' }).click();
  await expect(editor.path).toHaveText('~/.nexrall/skills/release-notes/style.md');
});

test('the tree works by keyboard, and a deletion can be undone', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open();
  await editor.tree.focus();
  for (const key of ['End', 'Enter']) await page.keyboard.press(key);
  await expect(editor.headline).toContainText('release-notes');
  await page.keyboard.press('Delete');
  await expect(editor.file('release-notes')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(editor.file('release-notes')).toBeVisible();

  await editor.file('release-notes').click();
  await editor.run('Delete file');
  await editor.run('Delete file');
  await expect(page.getByText('This workspace is empty')).toBeVisible();
  await page.getByRole('button', { name: 'Undo', exact: true }).last().click();
  await expect(editor.headline).toContainText('Loads as code-reviewer');
});

test('the tree filters by path', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open();
  await page.getByLabel('Filter files').fill('SKILL');
  await expect(editor.file('reviewer.md')).toBeHidden();
  await expect(editor.file('release-notes')).toBeVisible();
});

test('a definition pasted into the editor is offered its own host and path', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open();
  await editor.goToEndOf(6);
  await page.keyboard.type('Mine.');
  await editor.paste(CLAUDE_AGENT);
  await page.getByRole('button', { name: 'Change…' }).click();
  await expect(editor.dialog.getByLabel('Path')).toHaveValue('.claude/agents/auditor.md');
  await editor.dialog.getByRole('button', { name: 'Add and check' }).click();

  await expect(page.getByRole('heading', { name: 'How Claude Code loads it' })).toBeVisible();
  await expect(editor.headline).toContainText('Loads as auditor: can read and search');
  expect(await editor.copied()).toBe(CLAUDE_AGENT);
  await editor.file('reviewer.md').click();
  expect(await editor.copied()).toContain('---\nMine.\nYou review code.');
});

function linkToFiles(entries) {
  const workspace = {
    files: new Map(entries),
    hostId: 'nexrall',
    options: {},
    openPath: entries[0][0],
    scenario: null,
    fromDisk: new Set(),
  };
  return linkTo({ workspace, view: 'editor' });
}

test('a binary file and a link get a verdict, and are not opened as text', async ({ page }) => {
  const editor = editorOn(page);
  await page.goto(
    linkToFiles([
      ['.nexrall/agents/wide.md', { type: 'bytes', bytes: new Uint8Array([0xff, 0xfe, 0x2d, 0]) }],
      ['.nexrall/agents/linked.md', { type: 'link', target: '../../shared/auditor.md' }],
      ['shared/auditor.md', textFile(CLAUDE_AGENT)],
    ]),
  );
  await expect(page.getByText('ff fe 2d 00')).toBeVisible();
  await expect(editor.problems.first()).toContainText('UTF');
  await expect(editor.input).toHaveCount(0);
  await editor.file('linked.md').click();
  await page.getByRole('button', { name: 'Open its target' }).click();
  await expect(editor.path).toHaveText('shared/auditor.md');
});

test('a tree of 2,000 files draws only a screenful, and finds the one with an error', async ({
  page,
}) => {
  const editor = editorOn(page);
  const entries = Array.from({ length: 2000 }, (_, index) => [
    `.nexrall/agents/a${index}.md`,
    textFile(
      `---\nname: a${index}\ndescription: Reads.\n${index === 777 ? 'tool' : 'tools'}: glob\n---\nRead.\n`,
    ),
  ]);
  await page.goto(linkToFiles(entries));
  await expect(editor.file('a0.md')).toBeVisible();
  expect(await editor.tree.getByRole('treeitem').count()).toBeLessThan(60);
  await page.getByRole('button', { name: 'Only files with problems' }).click();
  await expect(editor.file('.md')).toHaveText([/a777\.md/]);
});

test('markup and `__proto__` in a path or a name are plain text', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open();
  await editor.addFile('__proto__', 'text');
  await editor.addFile(
    '.nexrall/agents/<b>x.md',
    '---\nname: <b>x\ndescription: <img src=x>\n---\n',
  );
  await expect(editor.headline).toContainText('Loads as <b>x');
  await expect(editor.file('<b>x.md')).toBeVisible();
  await expect(editor.file('__proto__')).toBeVisible();
  await expect(page.locator('main img, main b')).toHaveCount(0);
});
