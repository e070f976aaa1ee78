// What people come to Rolecall for, each from start to end with what the screen offers.
import { definition, numbered } from '../support/definitions';
import { linkToTexts } from '../support/links';
import { CLIPBOARD, PHONE } from './editor-page';
import { expect, test } from './fixtures';
import { expectAccessible, expectNoSidewaysScroll } from './page-checks';
import { resolveOn } from './resolve-page';
import { sandboxOn } from './sandbox-page';
import { agent, folderWith, playgroundOn } from './share-page';

test.use(CLIPBOARD);

const press = (scope, name) => scope.getByRole('button', { name }).click();
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

test('an agent that Claude Code ignores is pasted, mended and copied back', async ({ page }) => {
  const app = playgroundOn(page);
  const mended =
    '---\nname: db-migrator\ndescription: Plans migrations.\ntools: Read, Grep\n---\n\nPlan each step.\n';
  await page.goto('/');
  await page.getByRole('link', { name: 'Check a file' }).click();
  await app.lines.click();
  await page.keyboard.press('ControlOrMeta+a');
  await app.paste(`\n${mended.replace('tools', 'allowed-tools')}`);
  await press(page, 'Put it there');

  await expect(app.path).toHaveText('.claude/agents/db-migrator.md');
  await expect(app.headline).toHaveText('Claude Code skips this file');
  await expect(app.problems.first()).toContainText('A blank line comes before');
  await press(page, 'Fix all');
  await press(app.dialog, 'Fix 2 problems');
  await expect(app.headline).toContainText('Loads as db-migrator: can read and search, cannot');
  expect(await app.copied()).toBe(mended);
});

test('an agent with only a name and a description is taken for Claude Code’s', async ({ page }) => {
  const app = playgroundOn(page);
  await app.open();
  await press(page, 'Paste a definition');
  await app.dialog.getByLabel('Definition').fill(definition('code-auditor'));
  await expect(app.dialog.getByLabel('Path')).toHaveValue('.claude/agents/code-auditor.md');
});

test('of 200 files, the three that matter most come first, and stay at hand', async ({ page }) => {
  const app = playgroundOn(page);
  const file = (name, more) => [`.claude/agents/${name}.md`, agent(name, more)];
  const folder = folderWith('team', {
    ...numbered(168, (number) => file(`sound-${number}`, 'tools: Read\n')),
    ...numbered(30, (number) => file(`dated-${number}`, 'tools: Read\nmodel: gpt-4\n')),
    '.claude/agents/unread.md': `\n${agent('unread')}`,
    '.claude/agents/wide-open.md': agent('wide-open', 'allowed-tools: Read\n'),
  });
  const worst = page.getByRole('region', { name: 'Worst problems' }).getByRole('button');
  const expected = [/wide-open\.md/, /unread\.md/, /dated-0001\.md.*29 more like it/];
  await app.open();
  await app.openFolder(folder);
  await expect(app.dialog).toContainText('Imported 200 files');
  await expect(worst).toHaveText(expected);
  await worst.first().click();
  await expect(app.path).toHaveText('.claude/agents/wide-open.md');

  await page.getByRole('tab', { name: 'Workspace' }).click();
  await expect(worst).toHaveText(expected);
  await worst.nth(1).click();
  await expect(app.headline).toHaveText('Claude Code skips this file');
});

test('a new Vixl agent is proved unable to write, and a link shows the proof', async ({
  page,
  browser,
}) => {
  const app = playgroundOn(page);
  await app.open();
  await app.chooseHost('Vixl');
  await press(page, /^New$/);
  await page.getByRole('menuitem', { name: 'New sub-agent' }).click();
  await app.dialog.getByLabel('Name').fill('auditor');
  await page.keyboard.press('Enter');
  await app.expectAgent('auditor');
  await page.getByRole('link', { name: 'Dry-run it' }).click();
  await expect(sandboxOn(page).headline).toContainText('auditor');
  await app.link();
  await press(app.dialog, 'Copy link');

  const colleague = await browser.newPage();
  const proof = sandboxOn(colleague);
  await colleague.goto(await clipboardOf(page));
  await expect(proof.headline).toContainText('auditor can read and search, cannot write');
  await expect(proof.row('write source')).toContainText('Cannot');
  await expect(proof.row('write source through the shell')).toContainText('Cannot');
  await expect(colleague.getByText('It can do no more when the call asks for write')).toBeVisible();
  await colleague.close();
});

test('a Vixl agent that a wider call lets write gets no such proof', async ({ page }) => {
  const texts = { '.vixl/agents/auditor.md': agent('auditor') };
  await page.goto(linkToTexts(texts, { hostId: 'vixl', view: 'sandbox' }));
  await expect(page.getByText('It may get more when the call asks for write')).toBeVisible();
  await press(page, 'Probe that call');
  await expect(sandboxOn(page).row('write source')).toContainText('CanWith');
});

test('a Nexrall skill in .agents/skills/ says why it loses, and is made to win', async ({
  page,
}) => {
  const [app, view] = [playgroundOn(page), resolveOn(page)];
  const [ours, rival] = ['.agents/skills/ship/SKILL.md', '~/.nexrall/skills/ship/SKILL.md'];
  const texts = { [ours]: definition('ship'), [rival]: definition('ship') };
  await page.goto(linkToTexts(texts, { hostId: 'nexrall' }));
  await expect(app.headline).toHaveText(`ship is not used: ${rival} wins`);
  await expect(app.problems.filter({ hasText: 'outranks .agents/skills/' })).toBeVisible();

  await press(page, 'Make it win');
  await expect(view.whatIf).toContainText(`${ours} moved to .nexrall/skills/ship/SKILL.md`);
  await press(view.whatIf, /^Keep$/);
  await expect(view.whatIf).toBeHidden();
  await expect(view.answer).toContainText('uses .nexrall/skills/ship/SKILL.md');
  await expect(view.card(rival)).toContainText('Shadowed');
});

test('a team’s agents move from Claude Code to arg, with what was lost', async ({ page }) => {
  const app = playgroundOn(page);
  const folder = folderWith('team', {
    '.claude/agents/auditor.md': agent('auditor', 'tools: Read, WebSearch\nmaxTurns: 5\n'),
    '.claude/agents/planner.md': agent('planner', 'tools: Read\nmaxTurns: 9\n'),
    '.claude/agents/broken.md': 'No header.',
    '.claude/agents/loose.md': agent('loose', 'allowed-tools: Read\n'),
  });
  const section = (name) => app.dialog.getByRole('region', { name, exact: true });
  const report = (name) => app.dialog.getByRole('article').filter({ hasText: name });
  await app.open();
  await app.openFolder(folder);
  await press(app.dialog, 'Done');
  await press(page, 'Convert…');
  await app.dialog.getByLabel('To', { exact: true }).selectOption({ label: 'arg' });
  await app.dialog.getByLabel('What').selectOption({ label: 'The whole workspace' });

  await expect(section('Lost')).toContainText('nothing in place of WebSearch');
  await expect(section('Lost')).not.toContainText(/\d more/);
  await expect(section('Fields dropped').getByRole('group').first()).toContainText(
    /maxTurns.*2 files/,
  );
  await expect(report('broken.md')).toContainText('Refused');
  await expect(report('loose.md')).toContainText('Fix the original first');
  await expectAccessible(page);
  await press(app.dialog, 'Copy the report');
  expect(await clipboardOf(page)).toMatch(
    /- `maxTurns`.*\n {2}- `.*auditor\.md`\n {2}- `.*planner\.md`/,
  );

  await app.dialog.getByLabel('Remove the originals').check();
  await press(app.dialog, 'Convert 3 definitions');
  await expect(page.getByRole('heading', { name: 'How arg loads it' })).toBeVisible();
  await expect(app.file(/^Active.* \.agents\//)).toHaveCount(3);
  await expect(app.file(/\.claude\/agents\//)).toHaveText([/broken\.md/]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a link is read, edited and shared again', async ({ page, browser }) => {
    const app = playgroundOn(page);
    const texts = { '.claude/agents/auditor.md': agent('auditor', 'allowed-tools: Read\n') };
    await page.goto(linkToTexts(texts, { hostId: 'claude-code' }));
    await page.getByRole('button', { name: /allowed-tools is not a key/ }).tap();
    await page.getByRole('button', { name: /^Fix: / }).tap();
    await page.getByRole('tab', { name: 'Edit' }).tap();
    await expect(app.input).toHaveValue(agent('auditor', 'tools: Read\n'));
    await app.input.fill(agent('inspector', 'tools: Read\n'));
    const link = await app.link();
    await expectNoSidewaysScroll(page);

    const colleague = await browser.newPage();
    await colleague.goto(link);
    await expect(playgroundOn(colleague).headline).toContainText('Loads as inspector: can read');
    await colleague.close();
  });
});
