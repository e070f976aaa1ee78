import { expect, test } from './fixtures';
import { expectAccessible, expectNoSidewaysScroll } from './page-checks';

/** One of each kind of route, with words from its content. */
const ROUTES = {
  '/': 'Know what your sub-agents',
  '/editor/': 'Loads as code-reviewer',
  '/resolve/': 'Nexrall uses',
  '/sandbox/': 'code-reviewer can read',
  '/audit/': 'Riskiest first',
  '/examples/': 'Starters',
  '/examples/monthly-report/': 'Loads as monthly-report',
  '/docs/': 'Something is wrong',
  '/docs/start/first-sub-agent/': 'Open in playground',
  '/docs/hosts/comparison/': 'Nexrall',
  '/docs/hosts/claude-code/': 'Skill fields',
  '/docs/rules/wider-override/': 'Open in playground',
  '/nowhere/': 'No page answers to this address',
};

test.use({ tolerated: { patterns: [/status of 404.*\/nowhere\/$/] } });

for (const [path, words] of Object.entries(ROUTES)) {
  for (const colorScheme of ['light', 'dark']) {
    test(`${path} passes axe in ${colorScheme}, and fits a phone`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      for (const width of [1440, 390]) {
        await page.setViewportSize({ width, height: 900 });
        await page.goto(path);
        await expect(page.getByRole('main')).toContainText(words);
        await expectNoSidewaysScroll(page);
        // The narrow layout has the same colours, so one theme covers it.
        if (width === 1440 || colorScheme === 'dark') await expectAccessible(page);
      }
    });
  }
}
