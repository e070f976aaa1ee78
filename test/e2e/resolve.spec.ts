import { definition, numbered } from '../support/definitions';
import { editorOn, PHONE } from './editor-page';
import { expect, test } from './fixtures';
import { expectAccessible } from './page-checks';
import { resolveOn } from './resolve-page';

const PROJECT = '.nexrall/agents/reviewer.md';
const USER = '~/.nexrall/agents/reviewer.md';
const PLUGIN = '.nexrall/plugins/kit/agents/reviewer.md';
const FOUR_SCOPES = {
  [PROJECT]: definition('reviewer', 'tools: read_file, write_file'),
  [USER]: definition('reviewer', 'tools: read_file'),
  [PLUGIN]: definition('reviewer'),
};

test('Nexrall: four scopes claim one name', async ({ page }) => {
  const view = resolveOn(page);
  await view.open('nexrall', FOUR_SCOPES);
  await expect(view.answer).toHaveText(`Nexrall uses ${PROJECT}, which hides 3 others.`);
  const cells = view.overview.getByRole('row', { name: /^reviewer/ }).getByRole('cell');
  await expect(cells).toHaveText(['Active', 'Shadowed', 'Shadowed', 'Shadowed']);

  const loser = view.card(USER);
  await expect(loser).toContainText('the winner can write');
  await expect(loser.getByRole('link')).toHaveAttribute('href', '/docs/hosts/nexrall/#locations');
  await loser.getByText('Compare with the winner').click();
  await expect(loser).toContainText('+tools: read_file, write_file');

  await page.getByRole('switch', { name: 'Workspace trusted' }).uncheck();
  await expect(view.answer).toContainText(`uses ${USER}`);
  await view.card(USER).getByRole('button', { name: USER, exact: true }).click();
  await expect(editorOn(page).path).toHaveText(USER);
});

test('a what-if changes nothing until it is kept', async ({ page }) => {
  const view = resolveOn(page);
  await view.open('nexrall', FOUR_SCOPES);
  await view.card(PROJECT).getByRole('switch').click();
  await expect(view.answer).toContainText(`uses ${USER}`);
  await view.ladder.getByRole('button', { name: 'Switch all of User off' }).click();
  await expect(view.answer).toContainText(`uses ${PLUGIN}`);
  await expect(view.whatIf).toContainText('Can now');
  await expect(view.whatIf).toContainText(`Keeping this deletes ${PROJECT} and ${USER}`);
  await expect(view.whatIf.getByRole('button', { name: 'Keep, and delete 2 files' })).toBeVisible();
  await view.whatIf.getByRole('button', { name: 'Discard' }).click();
  await expect(view.answer).toContainText(`uses ${PROJECT}`);

  await view.name('explorer').click();
  await view.ladder.getByRole('button', { name: 'Add an override in User', exact: true }).click();
  await view.whatIf.getByRole('button', { name: 'Keep' }).click();
  await expect(view.whatIf).toBeHidden();
  await expect(view.answer).toContainText('uses ~/.nexrall/agents/explorer.md');
});

test.describe('Nexrall: a skill in .agents/skills/ loses to a command file', () => {
  const SHARED = '.agents/skills/ship/SKILL.md';
  const files = {
    [SHARED]: definition('ship'),
    '.agents/skills/ship/checklist.txt': 'Tag it.',
    '.nexrall/commands/ship.md': 'Ship it.',
  };

  test('and wins once moved by keyboard, with its folder', async ({ page }) => {
    const view = resolveOn(page);
    await view.open('nexrall', files);
    await expect(view.answer).toContainText('uses .nexrall/commands/ship.md');
    await expect(view.card(SHARED)).toContainText('Shadowed');
    await view.card(SHARED).getByRole('button', { name: /^Move/ }).press('Enter');
    await page.getByRole('menuitem', { name: 'Project', exact: true }).press('Enter');
    await expect(view.card('.nexrall/skills/ship/SKILL.md')).toContainText('Active');
    await expect(view.card('.nexrall/skills/ship/SKILL.md')).toBeFocused();
    await view.whatIf.getByRole('button', { name: 'Keep' }).click();
    await page.getByRole('link', { name: 'Editor' }).click();
    const editor = editorOn(page);
    await editor.file('checklist.txt').click();
    await expect(editor.path).toHaveText('.nexrall/skills/ship/checklist.txt');
  });

  test('and wins once dragged', async ({ page }) => {
    const view = resolveOn(page);
    await view.open('nexrall', files);
    await view.card(SHARED).getByText('Shadowed').dragTo(view.rung('Project'));
    await expect(view.answer).toContainText('uses .nexrall/skills/ship/SKILL.md');
  });
});

test('Vixl: a home chat has no project, and a call matches by slug or falls back', async ({
  page,
}) => {
  const view = resolveOn(page);
  await view.open('vixl', {
    '.vixl/agents/bug-finder.md': definition('bug-finder'),
    '~/.vixl/agents/bug-finder.md': definition('bug-finder', 'model: openai::gpt-5'),
  });
  await expect(view.answer).toContainText('uses .vixl/agents/bug-finder.md');
  await page.getByRole('switch', { name: 'Home chat' }).check();
  await expect(view.answer).toContainText('uses ~/.vixl/agents/bug-finder.md');
  await expect(view.card('.vixl/agents/bug-finder.md')).toContainText('A home chat has no project');

  await view.showTab('Look up a call');
  const call = view.panel('The call');
  const chosen = call.getByRole('listitem').filter({ hasText: 'Chosen' });
  await page.getByLabel('Name in the call').fill(' Bug Finder ');
  await expect(call).toContainText('~/.vixl/agents/bug-finder.md');
  await expect(chosen).toContainText('openai::gpt-5');
  await page.getByLabel('Locked model').fill('anthropic::opus');
  await expect(chosen).toContainText('anthropic::opus');
  await page.getByLabel('Name in the call').fill('nobody');
  await expect(call).toContainText('a generic sub-agent starts');
});

test('Neox: a built-in type keeps its name, and both readings are shown', async ({ page }) => {
  const view = resolveOn(page);
  await view.open('neox', {
    '.neox/agents/plan.md': definition('plan', 'base: code'),
    '.neox/agents/scout.md': definition('scout', 'base: plan\ntools: [write_file]'),
  });
  await expect(view.answer).toContainText('uses its built-in');
  await expect(view.card('.neox/agents/plan.md')).toContainText('no role may take its name');
  await view.name('scout Differs under the source reading').click();
  await expect(view.card('.neox/agents/scout.md')).toContainText(
    'Only under that reading can it write',
  );

  await view.showTab('Look up a call');
  await page.getByLabel('Name in the call').fill('SCOUT');
  await expect(view.panel('The call')).toContainText('lower-cased to scout');
  await expect(view.panel('The call under the source reading')).toContainText('write_file');
});

test('arg: the 51st skill does not load', async ({ page }) => {
  const view = resolveOn(page);
  await view.open(
    'arg',
    numbered(51, (n) => [`.skills/s${n}/SKILL.md`, definition(`s${n}`)]),
  );
  await expect(page.getByText('51 of 50')).toBeVisible();
  await view.overview.getByLabel('Problems only').check();
  await expect(view.overview.getByRole('rowheader')).toHaveText(['s0051']);
  await view.name('s0051').click();
  await expect(view.answer).toHaveText('arg loads nothing of this name. assumed');

  await page.getByRole('combobox', { name: 'Disabled skills' }).fill('s0002');
  await page.keyboard.press('Enter');
  await view.showTab('What you and the model see');
  const response = view.panel('The skills-and-agents response');
  await expect(response).toContainText('/.skills/s0050/SKILL.md');
  await expect(response).not.toContainText(/s0051|s0002/);
  await expect(view.panel('The / menu')).toContainText('This run lists s0002');
});

test('Claude Code: a near miss moves into place, and an option adds a scope', async ({ page }) => {
  const view = resolveOn(page);
  await view.open('claude-code', { '.claude/agent/audit.md': definition('audit') });
  await view.ladder.getByRole('button', { name: 'Move it into place' }).click();
  await expect(view.answer).toContainText('uses .claude/agents/audit.md');

  await page.getByLabel('--agents: name').fill('audit');
  await page.getByLabel('--agents: JSON').fill('{"description":');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Give a name and a JSON object.')).toBeVisible();
  await page.getByLabel('--agents: JSON').fill('{"description":"Audits.","prompt":"Audit."}');
  await page.keyboard.press('Enter');
  await expect(view.answer).toContainText('uses cli:audit');
});

test('5,000 names are searched and scrolled, and only a screenful is drawn', async ({ page }) => {
  const view = resolveOn(page);
  await view.open(
    'nexrall',
    numbered(5000, (n) => [`.nexrall/agents/a${n}.md`, definition(`a${n}`)]),
  );
  await view.name('a0001').hover();
  await page.mouse.wheel(0, 1e6);
  await expect(view.name('a5000')).toBeVisible();
  expect(await view.overview.getByRole('row').count()).toBeLessThan(100);
  await view.overview.getByRole('searchbox').fill('a432');
  await view.name('a4320').press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(view.answer).toContainText('a4321.md');
});

for (const [colorScheme, device] of [
  ['light', {}],
  ['dark', PHONE],
]) {
  test.describe(`in the ${colorScheme} theme${device.isMobile ? ', on a phone' : ''}`, () => {
    test.use({ colorScheme, ...device });

    test('every tab is accessible and fits the screen', async ({ page }) => {
      const view = resolveOn(page);
      await view.open('nexrall', FOUR_SCOPES);
      await view.card(PLUGIN).getByRole('switch').click();
      await view.card(USER).getByText('Compare with the winner').click();
      for (const tab of await page.getByRole('tab').all()) {
        await tab.click();
        await expect(page.getByText('Resolving…')).toBeHidden();
        await expectAccessible(page);
        const overflow = await page
          .getByRole('tabpanel')
          .evaluate((panel) => panel.scrollWidth - panel.clientWidth);
        expect(overflow).toBe(0);
      }
    });
  });
}
