import { spawnSync } from 'node:child_process';
import { readLink } from '@/lib/share/link/read';
import { definition } from '../support/definitions';
import { CLI } from '../support/serve';
import { expect } from './fixtures';
import { resolveOn } from './resolve-page';
import { AGENT, openProject, saveButton, test } from './served-project';

test('opens a project under its host, follows the disk, and saves', async ({ page, project }) => {
  const editor = await openProject(page, project);
  await expect(page.getByLabel('Host', { exact: true })).toHaveValue('vixl');
  await expect(editor.file('personal.md')).toBeVisible();

  project.write(AGENT, definition('renamed'));
  project.write('.vixl/skills/new/SKILL.md', definition('new'));
  await expect(editor.lines).toContainText('renamed');
  await expect(editor.file('new')).toBeVisible();
  project.remove('.vixl/skills/new/SKILL.md');
  await expect(editor.file('new')).toBeHidden();
  await expect(saveButton(page, 'Saved to disk')).toBeVisible();

  await editor.replaceText('mine');
  await expect(saveButton(page, 'Save 1')).toBeVisible();
  expect(project.read(AGENT)).toBe(definition('renamed'));
  await page.keyboard.press('ControlOrMeta+s');
  await expect(saveButton(page, 'Saved to disk')).toBeVisible();
  expect(project.read(AGENT)).toBe('mine');
});

test('the header fits at every width', async ({ page, project }) => {
  await openProject(page, project);
  await page.getByRole('link', { name: 'Audit', exact: true }).click();
  for (const width of [360, 640, 768, 1024, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    await expect(page.getByRole('button', { name: 'Share', exact: true })).toBeInViewport({
      ratio: 1,
    });
  }
});

test('two tabs that both follow the disk stay on the project', async ({
  page,
  context,
  project,
}) => {
  const first = await openProject(page, project);
  // A tab that hears of no other's saves collides with each of them.
  const deaf = await context.newPage();
  await deaf.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  const second = await openProject(deaf, project);
  for (const name of ['renamed', 'again', 'once-more']) {
    project.write(AGENT, definition(name));
    for (const editor of [first, second]) await expect(editor.lines).toContainText(name);
  }
  for (const tab of [page, deaf]) await expect(saveButton(tab, 'Saved to disk')).toBeVisible();
});

test('the key is in no address, draft or link', async ({ page, context, project }) => {
  await openProject(page, project);
  expect(page.url()).toBe(`${project.server.url.origin}/editor/`);
  await page.getByRole('button', { name: 'Share' }).click();
  const field = page.getByRole('textbox', { name: 'Link', exact: true });
  await expect(field).toHaveValue(/#v/);
  const link = await field.inputValue();
  const { workspace } = await readLink(new URL(link).hash.slice(1));
  expect([...workspace.files.keys()]).toEqual([AGENT]);
  const stored = await context.storageState({ indexedDB: true });
  expect(JSON.stringify([link, workspace, stored])).not.toContain(project.server.key);
});

test('an edit outlasts a change on disk and a reload, and saving it asks first', async ({
  page,
  project,
}) => {
  const editor = await openProject(page, project);
  await editor.replaceText('mine');
  project.write(AGENT, 'theirs');
  await expect(saveButton(page, 'Save 1')).toHaveAttribute('title', /changed on disk/);
  await page.reload();
  await expect(editor.lines).toHaveText('mine');

  await saveButton(page, 'Save 1').click();
  await expect(editor.dialog).toContainText('-theirs');
  await expect(editor.dialog).toContainText('+mine');
  expect(project.read(AGENT)).toBe('theirs');
  await editor.dialog.getByRole('button', { name: 'Overwrite' }).click();
  await expect(editor.dialog).toContainText('The page and the disk agree');
  expect(project.read(AGENT)).toBe('mine');
});

test('a move is written at once, and its old file is deleted when confirmed', async ({
  page,
  project,
}) => {
  await openProject(page, project);
  const view = resolveOn(page);
  await page.getByRole('link', { name: 'Resolve' }).click();
  await view.name('personal').click();
  await view.ladder.getByRole('button', { name: /^Move/ }).click();
  await page.getByRole('menuitem', { name: 'Project' }).click();
  await view.whatIf.getByRole('button', { name: 'Keep' }).click();
  await saveButton(page, 'Save 2').click();
  await page.getByRole('button', { name: 'Delete 1 from disk' }).click();
  await expect(page.getByRole('dialog')).toContainText('The page and the disk agree');
  expect(project.read('.vixl/agents/personal.md')).toBe(definition('personal'));
  expect(project.read('../home/.vixl/agents/personal.md')).toBeNull();
});

test.describe('when the server stops', () => {
  test.use({ tolerated: { patterns: [/Failed to load resource/] } });

  test('the page says so, and an unsaved edit is there at the next launch', async ({
    page,
    project,
  }) => {
    const editor = await openProject(page, project);
    await editor.replaceText('mine');
    await project.server.stop();
    await expect(saveButton(page, 'Disconnected')).toBeVisible();

    project.write('.vixl/agents/later.md', definition('later'));
    await project.startAgain();
    await openProject(page, project);
    await expect(editor.file('later.md')).toBeVisible();
    await expect(editor.lines).toHaveText('mine');
    await saveButton(page, 'Save 1').click();
    await expect.poll(() => project.read(AGENT)).toBe('mine');
  });
});

test('assets are compressed and cached, and a taken port is explained', async ({
  request,
  project,
}) => {
  const page = await request.get('/editor/');
  expect(page.headers()).toMatchObject({
    'cache-control': 'no-cache',
    'content-encoding': 'gzip',
    'x-content-type-options': 'nosniff',
  });
  const style = await request.get(/\/_next\/static\/[^"]+\.css/.exec(await page.text())[0]);
  expect(style.headers()['cache-control']).toContain('immutable');

  const args = [CLI, 'serve', '--no-open', '--port', project.server.url.port];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is taken'),
  });
});

test('a settings file is saved with its secret whole, and follows undo and a second tab', async ({
  page,
  context,
  project,
}) => {
  const path = '.claude/settings.json';
  const settings = (rule) =>
    `{ "env": { "KEY": "hunter2" }, "permissions": { "deny": ["${rule}"] } }`;
  const editor = await openProject(page, project);
  const second = await openProject(await context.newPage(), project);
  project.write(path, settings('Write(dist/**)'));
  await page.bringToFront();
  await editor.chooseHost('Claude Code');
  await editor.file('settings.json').click();
  const fix = editor.problems.getByRole('button', { name: /Write Edit/ });
  await fix.dblclick();
  await expect(editor.lines).toContainText('Edit(dist/**)');

  await editor.input.focus();
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await fix.click();
  await saveButton(page, 'Save 1').click();
  await expect(saveButton(page, 'Saved to disk')).toBeVisible();
  expect(project.read(path)).toBe(settings('Edit(dist/**)'));
  await second.file('settings.json').click();
  await expect(second.lines).toContainText('Edit(dist/**)');
});
