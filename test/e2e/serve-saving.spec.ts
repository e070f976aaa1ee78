import { textFile } from '@/lib/workspace/files';
import { versionOf } from '@/lib/workspace/version';
import { definition } from '../support/definitions';
import { CLIPBOARD, editorOn } from './editor-page';
import { expect } from './fixtures';
import { AGENT, openProject, saveButton, test } from './served-project';

test.use(CLIPBOARD);

const OTHERS = ['.vixl/agents/second.md', '.vixl/agents/third.md'];

async function makeClash(page, project) {
  const editor = await openProject(page, project);
  await editor.replaceText('mine');
  project.write(AGENT, 'theirs');
  await expect(saveButton(page, 'Save 1')).toHaveAttribute('title', /changed on disk/);
  return editor;
}

test('undo never takes back a change from the disk', async ({ page, project }) => {
  const editor = await openProject(page, project);
  for (const path of OTHERS) project.write(path, definition('old'));
  await expect(editor.file('third.md')).toBeVisible();
  const paths = [...OTHERS, AGENT];
  for (const path of paths) project.write(path, definition('new'));
  await expect(editor.lines).toContainText('name: new');

  await editor.goToEndOf(6);
  await page.keyboard.insertText(' word');
  for (const key of ['z', 'z', 's']) await page.keyboard.press(`ControlOrMeta+${key}`);
  await editor.run('Undo');
  await editor.run('Save to disk');
  await expect(saveButton(page, 'Saved to disk')).toBeVisible();
  await expect(editor.lines).toContainText('name: new');
  expect(paths.map(project.read)).toEqual(paths.map(() => definition('new')));
});

test('“Discard mine”, Undo and Save asks again', async ({ page, project }) => {
  const editor = await makeClash(page, project);
  await saveButton(page, 'Save 1').click();
  await editor.dialog.getByRole('button', { name: 'Discard mine' }).click();
  await expect(editor.dialog).toContainText('The page and the disk agree');
  await editor.dialog.getByRole('button', { name: 'Close' }).first().click();
  await page.getByRole('button', { name: 'Undo', exact: true }).click();
  await expect(editor.lines).toHaveText('mine');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(editor.dialog).toContainText('changed on disk');
  expect(project.read(AGENT)).toBe('theirs');
});

test('a double click on “Overwrite” settles one clash, not two', async ({ page, project }) => {
  const editor = await makeClash(page, project);
  await editor.addFile(OTHERS[0], 'mine');
  project.write(OTHERS[0], 'theirs');
  await saveButton(page, 'Save 2').click();
  const overwrite = editor.dialog.getByRole('button', { name: 'Overwrite' });
  await overwrite.first().click();
  await expect(overwrite).toHaveCount(1);
  await overwrite.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  // A later poll comes after any write that the click has started.
  await page.waitForResponse(/files\?since/);
  await expect(overwrite).toHaveCount(1);
  expect([AGENT, OTHERS[0]].map(project.read)).toEqual(['mine', 'theirs']);
});

test('edits to different lines merge under the caret, and keep their bytes', async ({
  page,
  project,
}) => {
  const saved = (name, body) => `\uFEFF${definition(name, '', body).replaceAll('\n', '\r\n')}`;
  project.write(AGENT, saved('first', 'Work.'));
  const editor = await openProject(page, project);
  await expect(editor.lines).toContainText('first');
  await editor.goToEndOf(3);
  await page.keyboard.type(' Mi');
  project.write(AGENT, saved('renamed', 'Work.\nMore.'));
  await expect(editor.lines).toContainText('renamed');
  await page.keyboard.type('ne.');

  await page.reload();
  await expect(saveButton(page, 'Save 1')).toBeVisible();
  project.write(AGENT, saved('again', 'Work.\nMore.'));
  await page.keyboard.press('ControlOrMeta+s');
  await expect(editor.lines).toContainText('again');
  await expect(saveButton(page, 'Saved to disk')).toBeVisible();
  expect(project.read(AGENT)).toBe(saved('again', 'Work.\nMore.').replace('job.', 'job. Mine.'));
});

test('moving a paste to its own file keeps what the disk changed meanwhile', async ({
  page,
  project,
}) => {
  const editor = await openProject(page, project);
  await editor.goToEndOf(7);
  await editor.paste(definition('auditor', 'tools: Read, Grep\nmodel: sonnet'));
  await page.getByRole('button', { name: 'Change…' }).click();
  project.write(AGENT, definition('renamed'));
  await expect(editor.lines).toContainText('renamed');
  await editor.dialog.getByRole('button', { name: 'Add and check' }).click();
  await saveButton(page, 'Save 1').click();
  await expect(saveButton(page, 'Saved to disk')).toBeVisible();
  expect(project.read(AGENT)).toBe(definition('renamed'));
});

test('a definition that is moved out of reach stays on disk', async ({ page, project }) => {
  const editor = await openProject(page, project);
  await editor.run('Rename or move');
  await editor.dialog.getByLabel('Path').fill('archive/scout.md');
  await editor.dialog.getByRole('button', { name: 'Move' }).click();
  await saveButton(page, 'Save 1').click();
  await expect(editor.dialog).toContainText('stays until archive/scout.md is saved');
  await expect(editor.dialog).toContainText('stays in the browser');
  await expect(editor.dialog.getByRole('button', { name: /^Delete 1/ })).toBeDisabled();
  expect(project.read(AGENT)).toBe(definition('scout'));
});

test('a file that no host reads is never called saved', async ({ page, project }) => {
  const editor = await openProject(page, project);
  await editor.replaceText('mine');
  await editor.addFile('README.md', 'Notes');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByText('Left in this browser only: 1 file').first()).toBeVisible();
  await saveButton(page, '1 not on disk').click();
  await expect(editor.dialog.getByRole('listitem', { name: 'README.md' })).toContainText(
    'Not saved',
  );
  expect([AGENT, 'README.md'].map(project.read)).toEqual(['mine', null]);
});

test.describe('when a write fails', () => {
  test.use({ tolerated: { patterns: [/Failed to load resource/] } });

  test('a moved file is not overwritten by a new one in its place', async ({ page, project }) => {
    const editor = await openProject(page, project);
    project.write('.vixl/skills', 'A file where a folder is needed.');
    await editor.run('Rename or move');
    await editor.dialog.getByLabel('Path').fill('.vixl/skills/scout/SKILL.md');
    await editor.dialog.getByRole('button', { name: 'Move' }).click();
    await editor.addFile(AGENT, 'new');
    await page.keyboard.press('ControlOrMeta+s');
    await expect(editor.dialog.getByRole('alert')).toContainText('Not saved.');
    expect(project.read(AGENT)).toBe(definition('scout'));
  });

  test('the page shows why, and goes on offering Save', async ({ page, project }) => {
    const editor = await openProject(page, project);
    project.write('.vixl/skills', 'A file where a folder is needed.');
    await editor.addFile('.vixl/skills/new/SKILL.md', definition('new'));
    await page.keyboard.press('ControlOrMeta+s');
    await expect(editor.dialog.getByRole('alert')).toContainText(/Not saved\. \w+/);
    await page.keyboard.press('Escape');
    await expect(saveButton(page, 'Save 1')).toBeVisible();
  });
});

test('a tab without the key says so, and its edits can be saved in one that has it', async ({
  page,
  context,
  project,
}) => {
  await openProject(page, project);
  const other = await context.newPage();
  const keyless = editorOn(other);
  await keyless.open();
  const banner = other.getByRole('region', { name: 'This tab cannot save to disk' });
  await expect(banner).toBeVisible();
  await keyless.replaceText('from the other tab');
  await saveButton(page, 'Save 1').click();
  await expect.poll(() => project.read(AGENT)).toBe('from the other tab');

  await other.goto(project.server.url.href);
  await expect(saveButton(other, 'Saved to disk')).toBeVisible();
  await expect(banner).toBeHidden();
});

test('a clash in one tab is a clash in the other', async ({ page, context, project }) => {
  const other = await context.newPage();
  const second = await openProject(other, project);
  const editor = await makeClash(page, project);
  await saveButton(page, 'Save 1').click();
  await editor.dialog.getByRole('button', { name: 'Discard mine' }).click();
  await expect(second.lines).toHaveText('theirs');
  await editor.dialog.getByRole('button', { name: 'Close' }).first().click();
  await editor.run('Undo');
  await expect(second.lines).toHaveText('mine');
  await saveButton(other, 'Save 1').click();
  await expect(second.dialog).toContainText('changed on disk');
  expect(project.read(AGENT)).toBe('theirs');
});

test('typing while the disk changes loses no key, and parts neither tab from the project', async ({
  page,
  context,
  project,
}) => {
  const other = await context.newPage();
  const second = await openProject(other, project);
  const editor = await openProject(page, project);
  await editor.goToEndOf(6);
  const words = Array.from({ length: 12 }, (_, count) => `word${count}`);
  for (const word of words) {
    project.write(AGENT, definition(word));
    await page.keyboard.type(` ${word}`, { delay: 50 });
  }
  await expect(second.lines).toContainText('name: word11');
  await page.keyboard.press('ControlOrMeta+s');
  for (const tab of [page, other]) await expect(saveButton(tab, 'Saved to disk')).toBeVisible();
  expect(project.read(AGENT)).toBe(definition('word11', '', `Work. ${words.join(' ')}`));
});

/** Leaves the project's draft with only versions for its bases, stored beside it. */
async function storeVersionsBeside(versions) {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await result(indexedDB.open('rolecall'));
  const drafts = database.transaction('drafts', 'readwrite').objectStore('drafts');
  const [draft] = await result(drafts.getAll());
  delete draft.settings.bases;
  await result(drafts.put(draft));
  localStorage.setItem(`rolecall.bases.1.${draft.id}`, JSON.stringify(versions));
}

test('a project’s draft from version 1 keeps its edit, and follows the disk', async ({
  page,
  project,
}) => {
  const personal = '~/.vixl/agents/personal.md';
  const editor = await openProject(page, project);
  await editor.replaceText('mine');
  await page.reload();
  await expect(editor.lines).toHaveText('mine');
  await page.goto('/docs/');
  await page.evaluate(storeVersionsBeside, [
    [AGENT, versionOf(textFile(definition('scout')))],
    [personal, versionOf(textFile(definition('personal')))],
  ]);
  project.write('../home/.vixl/agents/personal.md', definition('changed'));

  await openProject(page, project);
  await saveButton(page, 'Save 1').click();
  await expect(saveButton(page, 'Saved to disk')).toBeVisible();
  expect(project.read(AGENT)).toBe('mine');
  await editor.file('personal.md').click();
  await expect(editor.lines).toContainText('changed');
});
