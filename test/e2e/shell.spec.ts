import { editorOn, PHONE } from './editor-page';
import { expect, test } from './fixtures';
import { expectAccessible, expectNoSidewaysScroll } from './page-checks';

test('the palette reaches hosts, views and files', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open();
  await editor.input.focus();
  await editor.run('Switch host to Vixl');
  await editor.run('Sandbox');
  await expect(page).toHaveURL(/\/sandbox\//);
  await page.keyboard.press('ControlOrMeta+k');
  await editor.dialog.getByRole('combobox').fill('notes vixl');
  await page.keyboard.press('Enter');
  await expect(editor.path).toHaveText('.vixl/skills/release-notes/SKILL.md');
});

test('the file tree is there in the other views too', async ({ page }) => {
  const editor = editorOn(page);
  await page.goto('/resolve/');
  await expect(async () => {
    await page.getByRole('button', { name: 'Files', exact: true, pressed: false }).click();
    await expect(editor.tree).toBeVisible({ timeout: 3000 });
  }).toPass();
  await editor.file('release-notes').click();
  await expect(editor.headline).toContainText('Loads as release-notes');
});

test('the theme follows the system until it is switched, and then lasts', async ({ page }) => {
  const root = page.locator('html');
  await editorOn(page).open();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('.monaco-editor.vs-dark')).toBeVisible();
  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  await page.reload();
  await expect(root).toHaveAttribute('data-theme', 'light');
});

test('panes resize by keyboard', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open();
  const before = await editor.tree.boundingBox();
  await page.getByRole('separator', { name: 'Width of the file tree' }).press('ArrowRight');
  await expect
    .poll(async () => (await editor.tree.boundingBox()).width)
    .toBeGreaterThan(before.width);
});

for (const colorScheme of ['light', 'dark']) {
  test.describe(`in ${colorScheme}`, () => {
    test.use({ colorScheme });

    test('findings and the palette pass axe', async ({ page }) => {
      const editor = editorOn(page);
      await editor.open();
      await editor.replaceText(
        '---\nname: code-reviewer\ndescription: Reads.\ntool: glob\nmodel: Nope\n# note\n---\n# Hi\n',
      );
      await page.keyboard.press('ControlOrMeta+k');
      await expect(editor.dialog).toBeVisible();
      await expectAccessible(page);
    });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the file tree can be reached from the other views', async ({ page }) => {
    const editor = editorOn(page);
    await page.goto('/sandbox/');
    await expect(page.getByRole('table')).toBeVisible();
    await page.getByRole('button', { name: 'Files', exact: true }).click();
    await expect(editor.tree).toBeVisible();
    await expectAccessible(page);
    await editor.file('release-notes').click();
    await expect(editor.input).toHaveValue(/name: release-notes/);
  });

  test('each pane has a tab, passes axe and fits the screen', async ({ page }) => {
    const editor = editorOn(page);
    await page.goto('/editor/');
    await editor.replaceText(
      `---\nname: ${'long'.repeat(30)}\ndescription: Reads.\ntool: glob\n---\n`,
    );
    await expect(page.getByRole('button', { name: /tool|long/ })).toBeVisible();
    for (const name of ['Files', 'Result', 'Problems', 'Edit']) {
      await page.getByRole('tab', { name }).click();
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }
    await page.getByRole('tab', { name: 'Files' }).click();
    await editor.file('release-notes').click();
    await expect(editor.input).toHaveValue(/name: release-notes/);
    await expect(editor.monaco).toHaveCount(0);
  });
});

test.describe('when things break', () => {
  test.use({ tolerated: { patterns: [/Failed to load|importScripts|crash/] } });

  // A script may still be on its way when a test ends.
  test.afterEach(({ context }) => context.unrouteAll({ behavior: 'ignoreErrors' }));

  /** Fails the scripts whose text matches, until the function that it returns is called. */
  async function failScripts(context, pattern) {
    let isFailing = true;
    await context.route('**/_next/**/*.js', async (route) => {
      const response = await route.fetch();
      await (isFailing && pattern.test(await response.text())
        ? route.abort()
        : route.fulfill({ response }));
    });
    return () => {
      isFailing = false;
    };
  }

  test('a crashed worker is replaced', async ({ page }) => {
    const editor = editorOn(page);
    const started = page.waitForEvent('worker');
    await editor.open();
    const worker = await started;
    const closed = worker.waitForEvent('close');
    await worker.evaluate(() => {
      setTimeout(() => {
        throw new Error('crash');
      });
    });
    await closed;
    await editor.goToEndOf(2);
    await page.keyboard.type('-2');
    await expect(editor.headline).toContainText('Loads as code-reviewer-2');
  });

  test('a stuck worker is replaced, and what was typed meanwhile is checked', async ({ page }) => {
    const editor = editorOn(page);
    const started = page.waitForEvent('worker');
    await editor.open();
    await (await started).evaluate(() => {
      setTimeout(() => {
        while (true);
      });
    });
    await editor.goToEndOf(2);
    await page.keyboard.type('-2');
    await expect(editor.headline).toContainText('Loads as code-reviewer-2', { timeout: 40_000 });
  });

  test('an engine that fails to download can be retried', async ({ page, context }) => {
    const editor = editorOn(page);
    const mend = await failScripts(context, /Frontmatter is never evaluated/);
    await page.goto('/editor/');
    await expect(page.getByText('they are not being checked')).toBeVisible();
    await editor.goToEndOf(2);
    await page.keyboard.type('-2');
    mend();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(editor.headline).toContainText('Loads as code-reviewer-2');
  });

  test('the plain editor stays while Monaco fails to download, and a retry brings it', async ({
    page,
    context,
  }) => {
    const editor = editorOn(page);
    const mend = await failScripts(context, /monaco-mouse-cursor-text/);
    await page.goto('/editor/');
    await expect(page.getByRole('listitem').getByText('could not be downloaded')).toBeVisible();
    await editor.goToEndOf(2);
    await page.keyboard.type('-2');
    await expect(editor.headline).toContainText('Loads as code-reviewer-2');
    mend();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(editor.lines).toContainText('reviewer-2');
  });
});
