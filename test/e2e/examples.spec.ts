import { expect, test } from './fixtures';
import { expectAccessible } from './page-checks';
import { agent, folderWith, playgroundOn } from './share-page';

test('the gallery filters by host and topic, and loads no playground code', async ({ page }) => {
  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  await page.goto('/examples/', { waitUntil: 'networkidle' });
  const cards = page.getByRole('heading', { level: 3 });
  expect(await cards.count()).toBeGreaterThanOrEqual(20);
  for (const url of scripts) {
    const code = await (await page.request.get(url)).text();
    expect(/MonacoEnvironment|\.nexrall\//.test(code), url).toBe(false);
  }

  await page.getByRole('button', { name: 'Neox' }).click();
  await page.getByRole('button', { name: 'Precedence' }).click();
  await expect(page.getByText('No example has both')).toBeVisible();
  await page.getByRole('button', { name: 'Limits' }).click();
  await cards.getByRole('link').click();
  await expect(page).toHaveURL('/sandbox/#example=fourth-sub-agent');
  await page.goBack();
  await expect(cards).toHaveText(['The fourth sub-agent']);
});

test("an example's address opens its view, says its point and overwrites no draft", async ({
  page,
}) => {
  const app = playgroundOn(page);
  await app.open();
  await app.nameAgent('mine');
  await page.goto('/examples/four-scopes/');
  await expect(page.getByRole('region', { name: 'Four scopes, one name' })).toContainText(
    'beats yours',
  );
  await expect(page).toHaveURL(/\/resolve\//);
  await expect(page.getByRole('main')).toContainText('review-kit');
  await page.goto('/editor/');
  await app.expectAgent('mine');
});

for (const colorScheme of ['light', 'dark']) {
  test(`the dialogs for import, export and links pass axe in the ${colorScheme} theme`, async ({
    page,
  }) => {
    const app = playgroundOn(page);
    await page.emulateMedia({ colorScheme });
    await app.open();
    await app.openFolder(
      folderWith('shop', { '.agents/a.md': agent('a', 'tool: grep\n'), 'AGENTS.md': '' }),
    );
    await expect(app.dialog).toContainText('Look at these first');
    await expectAccessible(page);
    const dialogs = { Share: 'What goes in', Export: 'Commands that', Workspaces: '2 files' };
    for (const [command, text] of Object.entries(dialogs)) {
      await page.keyboard.press('Escape');
      await app.run(command);
      await expect(app.dialog).toContainText(text);
      await expectAccessible(page);
    }
  });
}
