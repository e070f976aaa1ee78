import { strFromU8 } from 'fflate';
import { expect, test } from './fixtures';
import { agent, folderWith, playgroundOn } from './share-page';

const WRONG_KEY = 'allowed-tools: Read\n';

for (const [kind, manifest, name] of [
  ['collection', {}, 'scout'],
  ['plugin', { '.claude-plugin/plugin.json': '{ "name": "kit" }' }, 'kit:scout'],
] as const) {
  test(`a ${kind} is judged, fixed and dry-run where it lies, and exported as it came`, async ({
    page,
  }) => {
    const app = playgroundOn(page);
    const files = {
      ...manifest,
      'agents/scout.md': agent('scout', WRONG_KEY),
      'skills/ship/SKILL.md': agent('ship'),
      'skills/ship/run.sh': 'true\n',
    };
    await app.open();
    await app.openFolder(folderWith('repo', files));
    await expect(app.dialog).toContainText('agents/scout.md:4');
    await app.button('Done').click();
    await expect(app.path).toHaveText('agents/scout.md');
    await expect(page.getByText('how it would load once installed')).toBeVisible();

    await page.getByRole('button', { name: 'Fix all' }).click();
    await app.button('Fix 1 problem').click();
    await expect(app.headline).toContainText(`Loads as ${name}: can read, cannot write`);
    await page.getByRole('link', { name: 'Dry-run it' }).click();
    await expect(page.getByRole('main')).toContainText(new RegExp(`${name}.*cannot write`));

    await app.run('Export');
    const zip = await app.unzipped(app.button('Download zip'));
    const texts = Object.entries(zip).map(([path, bytes]) => [path, strFromU8(bytes)]);
    expect(Object.fromEntries(texts)).toEqual({
      ...files,
      'agents/scout.md': agent('scout', 'tools: Read\n'),
    });
  });
}

test("another tool's file is named as not checked, and gets no finding", async ({ page }) => {
  const app = playgroundOn(page);
  await app.open();
  await app.addFile('.cursor/agents/a.md', agent('a', "tools: ['search']\n"));
  await expect(page.getByText('This file is not checked')).toBeVisible();
  await page.getByRole('tab', { name: /^Workspace/ }).click();
  await expect(page.getByRole('list', { name: 'Not checked' })).toContainText('.cursor/agents/');
  await expect(page.getByText('No problems in the files that were checked')).toBeVisible();
});
