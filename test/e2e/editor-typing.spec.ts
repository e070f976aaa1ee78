import { CLIPBOARD, editorOn, PHONE } from './editor-page';
import { expect, test } from './fixtures';
import { gate } from './gate';

test.use(CLIPBOARD);

/** Holds back the scripts whose text matches, until the function that it returns is called. */
async function holdScripts(page, pattern) {
  const { released, release } = gate();
  await page.route('**/_next/**/*.js', async (route) => {
    const response = await route.fetch();
    if (pattern.test(await response.text())) await released;
    await route.fulfill({ response });
  });
  return release;
}

test('the first screen has its answer before any script runs', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ baseURL, javaScriptEnabled: false });
  const editor = editorOn(page);
  await page.goto('/editor/');
  await expect(editor.headline).toContainText(
    'Loads as code-reviewer: can read and search, cannot write',
  );
  await expect(editor.input).toHaveValue(/name: code-reviewer/);
  await expect(editor.file('reviewer.md')).toBeVisible();
  await page.close();
});

for (const early of ['-early', '']) {
  test(`the cursor and "${early}" from before the scripts arrive are kept`, async ({ page }) => {
    const editor = editorOn(page);
    const release = await holdScripts(page, /./);
    await page.goto('/editor/', { waitUntil: 'commit' });
    await editor.goToEndOf(2);
    await page.keyboard.type(early);
    release();
    await expect(editor.monaco).toBeVisible();
    await page.keyboard.type('-late');
    await expect(editor.headline).toContainText(`Loads as code-reviewer${early}-late`);
  });
}

test('Monaco takes over in mid-word without losing a key, and undo reaches back past it', async ({
  page,
}) => {
  const editor = editorOn(page);
  const release = await holdScripts(page, /monaco-mouse-cursor-text/);
  await page.goto('/editor/');
  await editor.goToEndOf(2);
  await page.keyboard.type('-');
  await expect(editor.headline).toContainText('reviewer-');
  await expect(editor.monaco).toBeHidden();

  release();
  let typed = '';
  while (!(await editor.monaco.isVisible()) || typed.length < 5) {
    const digit = String(typed.length % 10);
    await page.keyboard.type(digit);
    typed += digit;
  }
  await page.keyboard.type('z');
  expect(await editor.copied()).toContain(`\nname: code-reviewer-${typed}z\n`);

  await editor.input.focus();
  await expect(async () => {
    await page.keyboard.press('ControlOrMeta+z');
    await expect(editor.headline).toContainText('Loads as code-reviewer:', { timeout: 500 });
  }).toPass();
});

test('each file keeps its own cursor and undo history, across views', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open();
  await editor.goToEndOf(2);
  await page.keyboard.insertText('-a');
  await editor.file('release-notes').click();
  await editor.goToEndOf(1);
  await page.keyboard.insertText('\n# note');
  await page.getByRole('link', { name: 'Resolve', exact: true }).click();
  await expect(page).toHaveURL(/resolve/);
  await page.getByRole('link', { name: 'Editor', exact: true }).click();

  await editor.file('reviewer.md').click();
  await expect(page.getByText('Ln 2, Col 22')).toBeVisible();
  await editor.input.focus();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(editor.headline).toContainText('Loads as code-reviewer:');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(editor.headline).toContainText('Loads as code-reviewer-a:');
  await editor.file('release-notes').click();
  await expect(editor.lines).toContainText('# note');
});

for (const [name, device] of [
  ['Monaco', {}],
  ['the plain editor', PHONE],
]) {
  test.describe(name, () => {
    test.use(device);

    test('takes the exact bytes of a paste over the whole file', async ({ page }) => {
      const editor = editorOn(page);
      const saved = '\uFEFF---\r\nname: pasted\r\ndescription: Reads.\n---\r\n';
      await page.goto('/editor/');
      await expect(editor.monaco).toHaveCount(device.isMobile ? 0 : 1);
      await editor.goToEndOf(2);
      await page.keyboard.type('-2');
      await expect(editor.headline).toContainText('reviewer-2');
      await page.keyboard.press('ControlOrMeta+a');
      await editor.paste(saved);
      await page.keyboard.type('Body');
      expect(await editor.copied()).toBe(`${saved}Body`);
    });

    test('keeps a byte order mark and mixed line endings, until they are changed', async ({
      page,
    }) => {
      const editor = editorOn(page);
      const saved =
        '\uFEFF---\r\nname: mixed\r\ndescription: Reads.\ntools: glob\r\n---\nYou are careful.\r\n';
      await page.goto('/editor/');
      await expect(editor.monaco).toHaveCount(device.isMobile ? 0 : 1);
      await expect(async () => {
        await editor.paste(saved);
        await expect(editor.dialog).toBeVisible({ timeout: 2000 });
      }).toPass();
      await editor.dialog.getByRole('button', { name: 'Add and check' }).click();
      await editor.goToEndOf(2);
      await page.keyboard.type('2\n# x');
      const edited = saved.replace('mixed', 'mixed2\r\n# x');
      expect(await editor.copied()).toBe(edited);

      await page.getByRole('button', { name: 'Line endings: Mixed LF and CRLF' }).click();
      await page.getByRole('menuitem', { name: 'LF', exact: true }).click();
      await page.getByRole('button', { name: 'Encoding: UTF-8 with BOM' }).click();
      await page.getByRole('menuitem', { name: 'UTF-8', exact: true }).click();
      await expect(
        page.getByRole('button', { name: 'Encoding: UTF-8', exact: true }),
      ).toBeVisible();
      expect(await editor.copied()).toBe(edited.slice(1).replaceAll('\r', ''));

      await page.getByRole('button', { name: 'Undo in this file' }).click();
      await page.getByRole('button', { name: 'Undo in this file' }).click();
      expect(await editor.copied()).toBe(edited);
    });
  });
}

test('completes a key and then its value, for the current host', async ({ page }) => {
  const editor = editorOn(page);
  const suggestions = page.locator('.suggest-widget');
  await editor.open();
  await editor.goToEndOf(2);
  await page.keyboard.type('\nmod');
  await expect(suggestions).toContainText('model');
  await page.keyboard.press('Tab');
  await suggestions.getByText('ultra', { exact: true }).click();
  await expect(editor.lines).toContainText('model: ultra');
  await expect(page.getByRole('region', { name: /loads it/ })).toContainText('claude-fable-5');
});

test('hover explains a field and links to its docs', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open();
  await editor.lines.getByText('tools', { exact: true }).hover();
  const hover = page.locator('.monaco-hover:visible');
  await expect(hover).toContainText('When absent');
  await expect(hover.locator('a')).toHaveAttribute(
    'data-href',
    /\/docs\/hosts\/nexrall\/#sub-agent-fields$/,
  );
});

test('Tab indents, and leaves the editor after Escape', async ({ page }) => {
  const editor = editorOn(page);
  await editor.open();
  await editor.goToEndOf(6);
  await page.keyboard.press('Tab');
  await expect(editor.input).toBeFocused();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: /^Encoding/ })).toBeFocused();
});
