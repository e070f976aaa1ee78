import { gzipSync } from 'node:zlib';
import { expect, test } from './fixtures';
import { expectAccessible } from './page-checks';

const PAGES = [
  '/',
  '/docs/',
  '/docs/start/first-sub-agent/',
  '/docs/hosts/comparison/',
  '/docs/hosts/claude-code/',
  '/docs/rules/wider-override/',
];

/** An empty Next.js page has 138 kB of gzipped JavaScript. */
const SCRIPT_BUDGET = 1.15 * 138_000;

const sidebar = (page) => page.getByRole('navigation', { name: 'Manual' });
const title = (page) => page.getByRole('heading', { level: 1 });

async function openSearch(page) {
  // The shortcut works only once the page's script has run.
  await expect(async () => {
    await page.keyboard.press('ControlOrMeta+k');
    await expect(page.getByRole('dialog')).toBeVisible({ timeout: 1000 });
  }).toPass();
}

test('the sidebar, the contents and the next link lead through the manual', async ({ page }) => {
  await page.goto('/docs/');
  await sidebar(page).getByRole('link', { name: 'Neox' }).click();
  await expect(page).toHaveTitle('Neox · Rolecall');
  await expect(sidebar(page).locator('[aria-current=page]')).toHaveText('Neox');

  const contents = page.getByRole('navigation', { name: 'On this page' });
  await contents.getByRole('link', { name: 'Models' }).click();
  await expect(page.getByRole('heading', { name: 'Models' })).toBeInViewport();
  await expect(contents.locator('[aria-current]')).toHaveText('Models');

  await page.getByRole('link', { name: /^Next/ }).click();
  await expect(title(page)).toHaveText('Vixl');
  await expect(title(page)).toBeInViewport();
});

test('search finds a field by its exact name, by keyboard alone', async ({ page }) => {
  await page.goto('/docs/');
  await openSearch(page);
  await page.keyboard.type('disable-model-invocation');
  await expect(page.getByRole('option').first()).toContainText('Skill fields');
  await expectAccessible(page);

  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#skill-fields$/);
  await expect(page.getByRole('heading', { name: 'Skill fields' })).toBeInViewport();
});

test.describe('when the search index fails to download', () => {
  test.use({ tolerated: { patterns: [/Failed to load resource/] } });

  test('search says so, and a retry keeps the query', async ({ page }) => {
    await page.route('**/search.json', (route) => route.abort(), { times: 1 });
    await page.goto('/docs/');
    await openSearch(page);
    await page.keyboard.type('twins');
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByRole('option').first()).toContainText('Twins');
  });
});

test('an example can be copied, and opens in the playground', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/docs/hosts/vixl/');
  await expect(async () => {
    await page.getByRole('button', { name: /^Cop/ }).click();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toMatch(/^---\nname: api-review\n.*change\.\n$/s);
  }).toPass();

  await page.getByRole('link', { name: 'Open in playground' }).click();
  await expect(page).toHaveURL(/\/editor\//);
  await expect(page.getByText('Loads as api-review').first()).toBeVisible();
});

test('the home page shows a failure and the views on one screen', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto('/');
  await expect(page.getByRole('figure')).toContainText(/Loads as reviewer: can .*write/);
  await expect(page.getByRole('figure')).toContainText('Error on line 4 · misspelled-key');
  const views = page.getByRole('navigation', { name: 'The views' });
  await expect(views).toBeInViewport({ ratio: 1 });
  await views.getByRole('link', { name: /^Sandbox/ }).click();
  await expect(page).toHaveURL(/\/sandbox\//);
});

test.describe('without JavaScript, on a phone', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 390, height: 844 } });

  test("a field's meaning is in view without scrolling sideways", async ({ page }) => {
    await page.goto('/docs/hosts/arg/#sub-agent-fields');
    await expect(page.getByText('The file name plays no part.')).toBeInViewport({ ratio: 1 });
  });

  test('pages can be read and left', async ({ page }) => {
    await page.goto('/docs/');
    await page.getByText('All pages').click();
    await sidebar(page).getByRole('link', { name: 'Vixl' }).click();
    await expect(page.getByRole('figure')).toContainText('Loads as api-review');
    await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /^Vixl is/);
  });
});

test('the files for other programs are served', async ({ request }) => {
  const textAt = async (path) => (await request.get(path)).text();
  expect(await textAt('/llms.txt')).toContain('(/docs/hosts/arg.md)');
  expect(await textAt('/docs/hosts/arg.md')).toMatch(/^# arg\n/);
  expect(await textAt('/sitemap.xml')).toContain('/docs/hosts/arg/</loc>');
  expect(JSON.parse(await textAt('/schemas/arg/agent.json')).required).toContain('name');
});

for (const path of PAGES) {
  test(`${path} stays within its script budget, and prefetches nothing`, async ({ page }) => {
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await page.goto(path);
    await page.getByRole('link', { name: 'Editor', exact: true }).hover();
    await page.keyboard.press('End');
    await page.waitForLoadState('networkidle');

    const ofType = (type) => responses.filter((one) => one.request().resourceType() === type);
    const scripts = await Promise.all(ofType('script').map((response) => response.body()));
    const size = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
    expect(size).toBeLessThan(SCRIPT_BUDGET);
    expect(ofType('fetch').map((response) => response.url())).toEqual([]);
  });
}
