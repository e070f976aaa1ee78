import { CLIPBOARD, editorOn, PHONE } from './editor-page';
import { expect, test } from './fixtures';

test.use(CLIPBOARD);

const agent = (lines) =>
  `---\nname: auditor\ndescription: Reviews code.\n${lines}\n---\nYou review.\n`;
const MISSPELLED = agent('tool: read_file');

test('a fault is marked at its exact range, whatever the bytes, and announced', async ({
  page,
}) => {
  const editor = editorOn(page);
  await editor.open();
  await editor.replaceText(MISSPELLED);
  await page.getByRole('button', { name: /^Line endings/ }).click();
  await page.getByRole('menuitem', { name: 'CRLF' }).click();
  await page.getByRole('button', { name: /^Encoding/ }).click();
  await page.getByRole('menuitem', { name: 'with BOM' }).click();
  await expect(editor.problems.filter({ hasText: 'byte order mark' })).toBeVisible();

  await editor.problems.filter({ hasText: '4:1' }).getByRole('button').first().click();
  await expect(page.getByText('Ln 4, Col 5')).toBeVisible();
  await expect(page.getByRole('status', { name: 'Findings' })).toContainText(/error.*Line \d/);
  const key = await editor.lines.getByText('tool', { exact: true }).boundingBox();
  const marks = await page
    .locator('[class*=squiggly-]')
    .evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect().toJSON()));
  const isUnderKey = ({ x, y, width }) =>
    [x - key.x, y - key.y, width - key.width].every((gap) => Math.abs(gap) < 4);
  expect(marks.filter(isUnderKey)).toHaveLength(1);
});

test('a quick fix in Monaco is one undo step', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open();
  await editor.replaceText(MISSPELLED);
  await expect(page.locator('.squiggly-error')).toBeVisible();
  await editor.goToEndOf(4);
  await page.keyboard.press('ControlOrMeta+.');
  await expect(page.locator('.action-widget').first()).toContainText('tools');
  await page.keyboard.press('Enter');
  await expect(editor.headline).toContainText('cannot write');
  await expect(page.getByText('No problems in this file')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(editor.problems).toHaveCount(1);
  expect(await editor.copied()).toBe(MISSPELLED);
});

test('fix all shows a diff of the safe fixes, and one undo takes back every file', async ({
  page,
}) => {
  const editor = editorOn(page);
  const header = (name, description) =>
    `---\nname: ${name}\ndescription: ${description}\n---\nGo.\n`;
  await editor.open();
  await editor.replaceText(MISSPELLED);
  await editor.addFile('.nexrall/skills/off/ship/SKILL.md', header('ship', 'Ships it.'));
  await editor.addFile('.nexrall/skills/tag/SKILL.md', header('tag', 'Use when: it is due.'));
  await page.getByRole('tab', { name: /^Workspace.*2 errors/ }).click();
  await page.getByRole('button', { name: 'Fix all' }).click();
  await expect(editor.dialog).toContainText('+tools: read_file');
  await editor.dialog.getByRole('button', { name: 'Fix 2 problems' }).click();

  const left = page.getByRole('list', { name: 'Problems in the workspace' }).getByRole('listitem');
  await expect(left).toHaveText([/Nexrall then starts to load it.*Move it to/]);
  await expect(page.getByRole('button', { name: 'Fix all' })).toBeHidden();

  await editor.input.focus();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(left).toHaveCount(3);
});

test('a fix that grants a power says so, and only its own button applies it', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open();
  await editor.replaceText(
    '---\nname: a\ndescription: Looks.\ntools: read_file, shell\n---\nGo.\n',
  );
  await expect(editor.problems).toContainText(
    'can also search, write (through the shell), run commands and reach the network',
  );
  await expect(page.getByRole('button', { name: 'Fix all' })).toBeHidden();
  await editor.problems.getByRole('button', { name: /^Fix:/ }).click();
  await expect(editor.headline).toContainText('run commands');
});

test('a rule links to its page, and can be turned off and on again', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open();
  await editor.replaceText(MISSPELLED);
  await expect(editor.problems.getByRole('link')).toHaveAttribute(
    'href',
    /^\/docs\/rules\/[a-z-]+\/$/,
  );
  await editor.problems.getByRole('button', { name: /^Turn off/ }).click();
  await page.getByRole('menuitem', { name: 'Turn off for this file' }).click();
  await expect(editor.file('rolecall.json')).toBeVisible();
  await expect(editor.problems).toHaveCount(0);

  await page.getByRole('tab', { name: /^Workspace/ }).click();
  await page.getByRole('button', { name: 'Turn on' }).click();
  await expect(editor.file(/reviewer.md.*1 error/)).toBeVisible();
  await expect(editor.file('rolecall.json')).toBeHidden();
});

test('both readings show when they differ', async ({ page }) => {
  const editor = editorOn(page);
  const result = page.getByRole('region', { name: 'How Neox loads it' });
  await editor.open();
  await editor.chooseHost('Neox');
  await expect(result).toContainText('cannot write');
  await expect(result).not.toContainText('published source');
  await editor.replaceText(agent('base: plan\ntools: [execute_shell]'));
  await expect(editor.headline).toContainText('cannot write');
  await expect(result).toContainText(/By its published source.*run commands/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the plain editor marks a fault, and its fix is one tap away', async ({ page }) => {
    const editor = editorOn(page);
    await page.goto('/editor/');
    await editor.replaceText(MISSPELLED);
    await expect(page.locator('[data-marker=error]')).toHaveText('tool');
    await page.getByRole('tab', { name: /^Problems/ }).click();
    await editor.problems.getByRole('button', { name: /^Fix:/ }).click();
    await page.getByRole('tab', { name: 'Edit' }).click();
    await expect(editor.input).toHaveValue(agent('tools: read_file'));
  });
});
