// Each view is about what the user picked, in whichever view they picked it.
import { definition } from '../support/definitions';
import { linkToTexts } from '../support/links';
import { editorOn } from './editor-page';
import { expect, test } from './fixtures';
import { resolveOn } from './resolve-page';
import { sandboxOn } from './sandbox-page';

const PROJECT = '.nexrall/agents/critic.md';
const USER = '~/.nexrall/agents/critic.md';
const WRITER = definition('critic', 'tools: read_file, write_file');
const READER = definition('critic', 'tools: read_file');

function show(page, view) {
  return page.getByRole('link', { name: view, exact: true }).click();
}

test('the sandbox, a reload and a link all follow a what-if', async ({ page, context }) => {
  const view = resolveOn(page);
  const sandbox = sandboxOn(page);
  await view.open('nexrall', { [PROJECT]: WRITER, [USER]: READER });
  await view.card(PROJECT).getByRole('switch').click();
  await view.showTab('Look up a call');
  await page.getByLabel('Name in the call').fill('CRITIC');

  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('What-if');
  const link = await page.getByRole('dialog').getByRole('textbox').first().inputValue();
  await page.keyboard.press('Escape');
  const colleague = await context.newPage();
  await colleague.goto(link);
  await expect(resolveOn(colleague).whatIf).toContainText(`${PROJECT} were off`);
  await expect(colleague.getByLabel('Name in the call')).toHaveValue('CRITIC');

  await page.reload();
  await expect(page.getByLabel('Name in the call')).toHaveValue('CRITIC');
  await show(page, 'Sandbox');
  await sandbox.pick('critic');
  await expect(sandbox.headline).toContainText(/cannot .*write/);
  await view.whatIf.getByRole('button', { name: 'Discard' }).click();
  await expect(sandbox.headline).toContainText(/can read and write/);
});

test('“Dry-run it” is about the open file, after a built-in was picked', async ({ page }) => {
  const sandbox = sandboxOn(page);
  await page.goto(linkToTexts({ [PROJECT]: WRITER }, { hostId: 'nexrall', view: 'sandbox' }));
  await sandbox.pick('explorer');
  await expect(sandbox.headline).toContainText('explorer');
  await show(page, 'Editor');
  await page.getByRole('link', { name: 'Dry-run it' }).click();
  await expect(sandbox.headline).toContainText('critic');
});

test('the call is to the sub-agent that was picked, even a skipped one', async ({ page }) => {
  const view = resolveOn(page);
  await view.open('claude-code', { '.claude/agents/broken.md': 'No header.' });
  await view.showTab('Look up a call');
  await expect(page.getByLabel('Name in the call')).toHaveValue('broken');
  await expect(page.getByRole('region', { name: 'The call', exact: true })).toContainText(
    'Refused',
  );
});

test('the first scenario notices that the agent was loosened', async ({ page }) => {
  const sandbox = sandboxOn(page);
  await page.goto(linkToTexts({ [PROJECT]: READER }, { hostId: 'nexrall', view: 'sandbox' }));
  await sandbox.tab('Scenario');
  await expect(sandbox.headline).toContainText('Every expectation is met');
  await show(page, 'Editor');
  await editorOn(page).replaceText(WRITER);
  await show(page, 'Sandbox');
  await expect(sandbox.headline).toContainText('1 expectation missed');
  await sandbox.button('Start afresh').click();
  await sandbox.tab('Scenario');
  await expect(sandbox.headline).toContainText('Every expectation is met');
});

test('a misspelt tool does not pass for a denied one', async ({ page }) => {
  const sandbox = sandboxOn(page);
  await sandbox.open();
  await sandbox.play(
    'runs: [{ request: { agent: explorer }, steps: [{ tool: write_flie, expect: denied }] }]',
  );
  await expect(sandbox.headline).toContainText('1 expectation met by an unknown tool');
  await expect(sandbox.headline).not.toContainText('Every expectation');
});
