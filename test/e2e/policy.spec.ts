import { readdirSync, readFileSync } from 'node:fs';
import { startMockModel } from '../support/mock-model';
import { expect, test } from './fixtures';
import { sandboxOn } from './sandbox-page';

test.use({
  tolerated: { patterns: [/Content Security Policy/, /^request: http:\/\/127\.0\.0\.1:/] },
});

test('every page carries the policy before its first script', () => {
  const site = new URL('../../out/', import.meta.url);
  const pages = readdirSync(site, { recursive: true }).filter((path) => path.endsWith('.html'));
  expect(pages).toContain('404.html');
  for (const path of pages) {
    const [head] = readFileSync(new URL(path, site), 'utf8').split('<script');
    expect(head, path).toContain(`content="default-src 'none'; script-src 'self' 'sha256-`);
  }
});

test('a script that is put into a page does not run', async ({ page }) => {
  await page.goto('/docs/');
  const hasRun = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { text: 'ran = true' }));
    return 'ran' in window;
  });
  expect(hasRun).toBe(false);
});

test('only the live model’s worker reaches another origin', async ({ page }) => {
  const model = await startMockModel([{ text: 'Done.' }]);
  const reaches = (place) =>
    place.evaluate(
      (url) => fetch(url, { method: 'POST', body: '{}' }).then(Boolean, () => false),
      `${model.baseUrl}/chat/completions`,
    );
  try {
    const sandbox = sandboxOn(page);
    await sandbox.open();
    await sandbox.tab('Live model');
    const workers = page.workers();
    expect(workers.length).toBeGreaterThan(0);
    for (const place of [page, ...workers]) expect(await reaches(place)).toBe(false);
    expect(model.requests).toEqual([]);

    await page.getByLabel('Provider').selectOption('Other OpenAI-compatible');
    await page.getByLabel('Base URL').fill(model.baseUrl);
    await page.getByLabel('Model id').fill('mock');
    await page.getByLabel('Task', { exact: true }).fill('Review the cart.');
    await sandbox.button('Run').click();
    await expect(sandbox.transcript).toContainText('Done.');
    expect(model.requests).toHaveLength(1);
  } finally {
    model.close();
  }
});
