import { editorOn } from './editor-page';
import { expect, test } from './fixtures';
import { sandboxOn } from './sandbox-page';
import { agent, folderWith, playgroundOn } from './share-page';

test('a settings file is created, completed, checked as it is typed, and fixed', async ({
  page,
}) => {
  const editor = editorOn(page);
  await editor.open();
  await editor.chooseHost('Claude Code');
  await editor.run('New settings file');
  await expect(editor.dialog).toContainText('.claude/settings.json');
  await editor.dialog.getByRole('button', { name: 'Create' }).click();
  await expect(editor.headline).toContainText('Applies to sessions');
  await expect(page.getByRole('region', { name: /loads it/ })).toContainText('Read(.env)');

  await editor.goToEndOf(2);
  await page.keyboard.type('\n"defa');
  await expect(page.locator('.suggest-widget')).toContainText('defaultMode');
  await page.keyboard.press('Escape');
  await expect(editor.headline).toContainText('skips this file');

  await editor.replaceText('{ "permissions": { "deny": ["Write(dist/**)"] } }');
  await expect(editor.problems).toContainText('denies nothing');
  await editor.problems.getByRole('button', { name: /Write Edit/ }).click();
  await expect(editor.lines).toContainText('Edit(dist/**)');
  await expect(editor.problems).toHaveCount(0);
});

test('a folder brings its settings, which decide steps and stay out of a link', async ({
  page,
}) => {
  const [app, sandbox] = [playgroundOn(page), sandboxOn(page)];
  const settings = { env: { KEY: 'hunter2' }, permissions: { deny: ['Bash(rm *)'] } };
  await app.open();
  await app.openFolder(
    folderWith('repo', {
      '.claude/agents/scout.md': agent('scout', 'tools: Read, Bash\n'),
      '.claude/commands/count.md': '---\ndescription: Counts.\n---\nTotals: !`npm test`\n',
      '.claude/settings.json': JSON.stringify(settings, null, 2),
    }),
  );
  await expect(app.dialog).toContainText('Nothing approves all of npm test');
  await app.button('Done').click();

  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await expect(app.dialog.getByRole('checkbox', { name: /settings\.json/ })).not.toBeChecked();
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Sandbox' }).first().click();
  await sandbox.play(`runs:
  - request: { agent: scout }
    steps:
      - { tool: Bash, args: { command: touch a } }
      - { tool: Bash, args: { command: rm a } }
`);
  await expect(sandbox.transcript).toContainText('asks first');
  await sandbox.transcript.getByRole('button', { name: 'settings.json:7' }).click();
  await expect(app.path).toHaveText('.claude/settings.json');
});
