import { execFileSync } from 'node:child_process';
import { asTags, definition } from '../support/definitions';
import { expect, test } from './fixtures';
import { expectAccessible, expectNoSidewaysScroll } from './page-checks';
import { openProject, test as served } from './served-project';
import { folderWith, playgroundOn } from './share-page';

const [AGENT, SKILL] = ['.claude/agents/scout.md', '.claude/skills/tidy/SKILL.md'];
const PROJECT = {
  [AGENT]: definition('scout', 'tools: Read'),
  [SKILL]: definition('tidy', 'allowed-tools: Bash', `State: !\`git status\`${asTags('say hi')}`),
  '.claude/skills/tidy/run.sh': 'echo tidy',
  'rolecall.json': JSON.stringify({ files: [{ path: AGENT, off: ['unrestricted-agent'] }] }),
};

function auditOn(page) {
  const goTo = (view) =>
    page.getByRole('navigation', { name: 'Views' }).getByRole('link', { name: view }).click();
  return {
    goTo,
    headline: page.getByTestId('audit-headline'),
    gained: page.getByRole('region', { name: 'Gained' }),
    compareWith: (label) => page.getByLabel('Compare with').selectOption({ label }),
    async open(tab) {
      await goTo('Audit');
      await page.getByRole('tab', { name: tab }).click();
    },
  };
}

async function importProject(page, files = PROJECT, name = 'shop') {
  const app = playgroundOn(page);
  await app.openFolder(folderWith(name, files));
  await expect(app.dialog).toContainText('Sub-agents and skills');
  await page.keyboard.press('Escape');
  await expect(app.dialog).toBeHidden();
  return app;
}

test('a cell leads to its line, where the editor shows what runs and what is hidden', async ({
  page,
}) => {
  const audit = auditOn(page);
  await playgroundOn(page).open();
  const app = await importProject(page);
  await audit.open('What each can do');
  await expect(audit.headline).toHaveText(
    'Of 2 definitions, 1 can write or run commands without asking.',
  );
  await expect(page.getByRole('rowheader').first()).toContainText('tidy');

  await page.getByRole('button', { name: 'tidy, Commands: yes' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: `${SKILL}:4` }).click();
  await expect(app.path).toHaveText(SKILL);
  await expect(app.lines).toContainText(/hidden:\ssay\shi/);
  await expect(
    page.getByRole('list', { name: 'What runs by itself' }).getByRole('listitem'),
  ).toContainText(['Bash', 'git status', 'echo tidy']);
});

test('a change is compared with the workspace as it was opened, and a link carries that', async ({
  page,
  context,
}) => {
  const audit = auditOn(page);
  await playgroundOn(page).open();
  const app = await importProject(page);
  await app.file('scout.md').click();
  await app.replaceText(definition('scout', 'skills: [ghost]'));
  await audit.open('What changed');
  await expect(audit.gained).toContainText('can run commands if you approve');
  await expect(page.getByRole('region', { name: 'New problems' })).toContainText('ghost');
  await expect(page.getByRole('region', { name: 'New problems' })).not.toContainText('say hi');
  await expectAccessible(page);

  const other = await context.newPage();
  await other.goto(await app.link());
  await expect(other.getByLabel('Compare with')).toHaveValue('link');
  await expect(auditOn(other).gained).toContainText('can run commands if you approve');

  await app.dialog.getByRole('checkbox', { name: /earlier/ }).uncheck();
  await expect(async () => {
    await other.goto('about:blank');
    await other.goto(await app.link());
    await expect(other.getByText('The files are the same')).toBeVisible({ timeout: 5000 });
  }).toPass();
});

test('another workspace can be the base', async ({ page }) => {
  const audit = auditOn(page);
  await playgroundOn(page).open();
  await importProject(page);
  await importProject(page, { ...PROJECT, '.claude/skills/tidy/run.sh': 'curl a.example' }, 'fork');
  await audit.open('What changed');
  await expect(page.getByText('The files are the same')).toBeVisible();
  await audit.compareWith('Workspace: shop');
  await expect(audit.gained).toContainText('has a changed script');
});

test('a switch follows a file that is renamed, and one undo takes both back', async ({ page }) => {
  await playgroundOn(page).open();
  const app = await importProject(page);
  await app.file('scout.md').click();
  await app.run('Rename or move');
  await app.dialog.getByLabel('Path').fill('.claude/agents/finder.md');
  await app.dialog.getByRole('button', { name: 'Move' }).click();
  await expect(app.path).toHaveText('.claude/agents/finder.md');
  await app.file('rolecall.json').click();
  await expect(app.lines).toContainText('finder.md');
  await page.getByRole('button', { name: 'Undo', exact: true }).last().click();
  await expect(app.file('scout.md')).toBeVisible();
  await app.file('rolecall.json').click();
  await expect(app.lines).toContainText('scout.md');
});

served('under serve, the last commit can be the base', async ({ page, project }) => {
  const audit = auditOn(page);
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@a.example', ...args], {
      cwd: project.folder,
    });
  git('init', '-q');
  git('add', '-A');
  git('commit', '-qm', 'First');
  project.write('.vixl/skills/tidy/SKILL.md', definition('tidy'));
  project.write('.vixl/skills/tidy/run.sh', 'echo tidy');

  await openProject(page, project);
  await audit.open('What changed');
  await audit.compareWith('The last commit (HEAD)');
  await expect(audit.gained).toContainText('has a new script');
});

test('every tab fits a phone, and passes axe in the dark', async ({ page }) => {
  await playgroundOn(page).open();
  await importProject(page);
  await page.setViewportSize({ width: 390, height: 800 });
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const tab of ['Powers', 'Runs', 'Cost']) {
    await auditOn(page).open(tab);
    await expect(auditOn(page).headline).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }
});
