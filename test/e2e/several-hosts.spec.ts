import { CLIPBOARD, editorOn } from './editor-page';
import { expect, test } from './fixtures';
import { expectAccessible } from './page-checks';

test.use(CLIPBOARD);

test('a pasted role goes to Codex, and is checked and completed as TOML', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open();
  await editor.input.focus();
  await page.keyboard.press('ControlOrMeta+a');
  await editor.paste('name = "scout"\ndescription = "Looks."\nprompt = "Look."\n');
  await page.getByRole('button', { name: 'Put it there' }).click();
  await expect(editor.path).toHaveText('.codex/agents/scout.toml');
  await expect(editor.headline).toHaveText('Codex skips this file');

  await page.getByRole('button', { name: 'Rename the key to developer_instructions' }).click();
  await expect(editor.headline).toContainText('Loads as scout');

  await editor.goToEndOf(4);
  await page.keyboard.type('model_reasoning_e');
  await expect(page.locator('.suggest-widget')).toContainText('model_reasoning_effort');
});

test('a restriction that Codex cannot keep is converted only on request', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open();
  await page.getByRole('button', { name: 'Convert…' }).click();
  await editor.dialog.getByLabel('To').selectOption({ label: 'Codex' });
  const convert = editor.dialog.getByRole('button', { name: 'Convert', exact: true });
  await expect(convert).toBeDisabled();

  await editor.dialog.getByRole('checkbox', { name: /^Convert anyway/ }).check();
  await expect(editor.dialog).toContainText(/On Codex it can also write/);
  await convert.dblclick();
  await expect(editor.path).toHaveText('.codex/agents/code-reviewer.toml');
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(editor.path).toHaveText('.nexrall/agents/code-reviewer.md');
});

test('a file is judged by each host in use, and measured against its own', async ({ page }) => {
  const editor = editorOn(page);
  await page.goto('/editor/#example=one-folder-two-hosts');
  await expect(editor.headline).toContainText('Loads as reviewer');
  await editor.chooseHost('Claude Code');
  await expect(editor.headline).toContainText('cannot write');
  await expect(editor.problems.first()).toContainText('Copilot CLI does not read disallowedTools');

  await editor.chooseHost('Copilot CLI');
  await page.getByRole('tab', { name: 'Every host' }).click();
  await expect(page.getByRole('listitem', { name: 'Copilot CLI' })).toContainText('Gains power');
});

test('the ladder shows where each merged field comes from', async ({ page }) => {
  await page.goto('/resolve/#example=two-files-one-agent');
  const fields = page.getByRole('table', { name: 'Where each field comes from' });
  await expect(fields.getByRole('row', { name: /^model/ })).toContainText('~/.config/opencode');
  await expect(fields.getByRole('row', { name: /^prompt/ })).toContainText('Go through');
  await expectAccessible(page);
});

test('a host that does not start says so, until the file is switched off', async ({ page }) => {
  await page.goto('/resolve/#example=one-file-stops-the-host');
  const banner = page.getByRole('region', { name: 'Overview' }).getByRole('alert');
  await expect(banner).toContainText('OpenCode does not start');
  await page.getByRole('switch').last().click();
  await expect(banner).toBeHidden();
});

test('a reader picks the hosts to compare, and the address keeps them', async ({ page }) => {
  await page.goto('/docs/hosts/comparison/', { waitUntil: 'networkidle' });
  const headings = page.getByRole('table').first().getByRole('columnheader');
  await expect(headings).toHaveCount(10);
  await page.getByRole('button', { name: 'Clear' }).click();
  await page.getByRole('checkbox', { name: 'Codex' }).check();
  await page.getByRole('checkbox', { name: 'Vixl' }).check();
  await page.reload();
  await expect(headings).toHaveText(['Topic', 'Vixl', 'Codex']);
  await expect(page.getByRole('table').nth(1).getByRole('row')).toHaveCount(3);
  await expectAccessible(page);
});
