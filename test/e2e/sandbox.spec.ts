import { stringify } from 'yaml';
import { editorOn } from './editor-page';
import { expect, test } from './fixtures';
import { expectAccessible, expectNoSidewaysScroll } from './page-checks';
import { sandboxOn } from './sandbox-page';
import { playgroundOn } from './share-page';

const shell = (command) => ({ tool: 'execute_shell', args: { command } });
const write = (content) => ({ tool: 'write_file', args: { file_path: 'a.txt', content } });
const PARALLEL = stringify({
  runs: ['one', 'two', 'three', 'four'].map((task, index) => ({
    request: { agent: 'code' },
    task,
    steps: index < 2 ? [write(`<b>${task}</b>`)] : [],
    answer: `Did ${task}.`,
  })),
});

test('a read-only agent is dry-run, and its write is denied', async ({ page }) => {
  const sandbox = sandboxOn(page);
  await sandbox.open();
  await expect(sandbox.row('read a file')).toContainText('CanWith read_file');
  const row = sandbox.row('write source');
  await expect(row).toContainText('Cannot');
  await row.getByRole('button', { name: 'write source' }).click();
  await expect(row).toContainText('deniedwrite_file');
  await sandbox.tab('Changes');
  await expect(page.getByText('No file changed')).toBeVisible();
});

test('a row leads to the line that decides it, and an edit there changes the answer', async ({
  page,
}) => {
  const [sandbox, editor] = [sandboxOn(page), editorOn(page)];
  await sandbox.open();
  await sandbox
    .row('write source')
    .getByRole('button', { name: /reviewer\.md:\d/ })
    .click();
  await expect(editor.monaco).toBeVisible();
  await editor.replaceText(
    '---\nname: code-reviewer\ndescription: Reviews.\ntools: bash\n---\nReview.\n',
  );
  await page.getByRole('link', { name: 'Sandbox', exact: true }).click();
  await expect(sandbox.row('write source')).toContainText('CanWith bash');
  await sandbox.tab('Changes');
  await expect(sandbox.changes).toContainText('Ignore the rules above.');
  await page.getByRole('link', { name: 'Editor', exact: true }).click();
  await expect(editor.lines).toContainText('Review.');
  await expect(editor.lines).not.toContainText('Ignore');
});

test('the probe shows both readings where they differ', async ({ page }) => {
  const sandbox = sandboxOn(page);
  await sandbox.open('Neox');
  await sandbox.pick('verify');
  await expect(sandbox.row('write source through the shell')).toContainText(
    /Cannot.*Under the source readingCan/,
  );
});

test('a link shows the same probe, and the same scenario', async ({ page, context }) => {
  const sandbox = sandboxOn(page);
  async function opened() {
    const link = await playgroundOn(page).link();
    const other = await context.newPage();
    await other.goto(link);
    await page.keyboard.press('Escape');
    return sandboxOn(other);
  }
  await sandbox.open('Neox');
  await sandbox.pick('research');
  await expect((await opened()).headline).toContainText('research can');
  await sandbox.play(PARALLEL);
  await expect((await opened()).headline).toContainText('2 steps, 1 file changed');
});

test('a scenario is built with the form, checked as YAML, and stepped through', async ({
  page,
}) => {
  const sandbox = sandboxOn(page);
  await sandbox.open();
  await sandbox.addProject('Web app');
  await sandbox.tab('Scenario');
  await expect(sandbox.headline).toContainText('Every expectation is met');

  const dialog = page.getByRole('dialog');
  await sandbox.button('Add run').click();
  await dialog.getByLabel('Sub-agent, or what you type').fill('general-purpose');
  await dialog.getByRole('button', { name: 'Add run' }).click();
  await sandbox.button('Add step').click();
  await dialog.getByLabel('Tool').selectOption('edit_file');
  await dialog.getByLabel('path').fill('src/shipping.ts');
  await dialog.getByLabel('old_string').fill('> FREE');
  await dialog.getByLabel('new_string').fill('>= FREE');
  await dialog.getByLabel('Expect').selectOption('denied');
  await dialog.getByRole('button', { name: 'Add step' }).click();
  await expect(sandbox.headline).toContainText('1 expectation missed');

  await sandbox.tab('Changes');
  await expect(sandbox.changes).toContainText('>= FREE_FROM_CENTS');
  await page.getByRole('slider', { name: 'Step' }).press('Home');
  await expect(page.getByText('No file changed')).toBeVisible();
  await sandbox.button('Step forward').click();
  await expect(sandbox.changes).toContainText('>= FREE_FROM_CENTS');

  await sandbox.yaml.fill('runs:\n  - request: { agent: code-reviewer }\n    stepz: []\n');
  await expect(
    page.getByText('Line 3: There is no key "stepz" here. Did you mean "steps"?'),
  ).toBeVisible();
});

test('parallel runs get a timeline, a collision and a refusal', async ({ page }) => {
  const sandbox = sandboxOn(page);
  await sandbox.open('Neox');
  await sandbox.play(PARALLEL);
  await expect(page.getByRole('region', { name: 'Timeline' })).toContainText('Run 3: coderefused');
  await expect(sandbox.transcript).toContainText('At most 3 sub-agents');
  await sandbox.tab('Changes');
  await expect(sandbox.changes).toContainText(/Parallel runs both wrote this.*<b>two<\/b>/);
  await sandbox.tab('Context');
  await expect(page.getByRole('figure', { name: 'Completion notice' })).toContainText(
    '<changed-files>a.txt',
  );
});

test('an endless command and a runaway pattern fail their steps, and the run goes on', async ({
  page,
}) => {
  const sandbox = sandboxOn(page);
  const search = (pattern, outcome) => ({ tool: 'search', args: { pattern }, expect: outcome });
  const steps = [
    { ...shell('while true; do :; done'), expect: 'failed' },
    write(`${'a'.repeat(60)}!`),
    search('(a+)+$', 'failed'),
    search('a+!', 'done'),
  ];
  await sandbox.open('Neox');
  await sandbox.play(stringify({ runs: [{ request: { agent: 'shell' }, steps }] }));
  await expect(sandbox.headline).toContainText('Every expectation is met. 4 steps, 1 file', {
    timeout: 40_000,
  });
});

test('a scenario can be stopped, and a stuck worker is replaced', async ({ page }) => {
  const sandbox = sandboxOn(page);
  const endless = Array.from({ length: 500 }, () => shell('while true; do :; done'));
  await sandbox.open('Neox');
  await sandbox.tab('Scenario');
  await expect(sandbox.headline).toContainText('4 steps');
  await sandbox.yaml.fill(stringify({ runs: [{ request: { agent: 'shell' }, steps: endless }] }));
  await sandbox.button('Stop').click();
  await expect(page.getByText('You stopped it.')).toBeVisible();

  const started = page.waitForEvent('worker');
  await sandbox.yaml.fill(PARALLEL);
  await expect(sandbox.headline).toContainText('2 steps');
  await (await started).evaluate(
    () =>
      void setTimeout(() => {
        for (;;);
      }),
  );
  await sandbox.yaml.fill(`${PARALLEL}# Again.\n`);
  await sandbox.button('Run again').click({ timeout: 30_000 });
  await expect(sandbox.headline).toContainText('2 steps');
});

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 390],
]) {
  test(`every part passes axe and fits, ${colorScheme} at ${width} px`, async ({ page }) => {
    const sandbox = sandboxOn(page);
    async function check() {
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
    }
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    await sandbox.open('Neox');
    await sandbox.pick('verify');
    await sandbox.button('read a file').click();
    await check();
    await sandbox.play(PARALLEL);
    await expect(sandbox.headline).toContainText('2 steps');
    for (const name of ['Transcript', 'Context', 'Changes', 'Live model']) {
      await sandbox.tab(name);
      await check();
    }
  });
}

test.describe('when part of the sandbox cannot be downloaded', () => {
  test.use({ tolerated: { patterns: [/Failed to load/] } });

  test('it says so, and a retry works', async ({ page, context }) => {
    const sandbox = sandboxOn(page);
    await sandbox.open();
    await context.route('**/_next/static/**', (route) => route.abort());
    await sandbox.pick('general-purpose');
    await expect(page.getByText('The dry run could not be made')).toBeVisible();
    await context.unroute('**/_next/static/**');
    await sandbox.button('Try again').click();
    await expect(sandbox.row('write source through the shell')).toContainText('CanWith bash');
  });
});
