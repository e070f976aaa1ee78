import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { CLIPBOARD } from './editor-page';
import { expect, test } from './fixtures';
import { gate } from './gate';
import { agent, folderWith, playgroundOn } from './share-page';

const [{ link: LINK }] = JSON.parse(readFileSync('test/fixtures/links/v1.json', 'utf8'));
const packed = (data) => `/editor/#v1.${deflateSync(data).toString('base64url')}.end`;

test.use(CLIPBOARD);

test('a link brings the files, the host and the view to another browser', async ({
  page,
  browser,
}) => {
  const app = playgroundOn(page);
  await app.open();
  await app.chooseHost('Vixl');
  await app.nameAgent('sent');
  await page.getByRole('link', { name: 'Resolve' }).click();
  await expect(page).toHaveURL(/resolve/);
  const link = await app.link();
  expect(link.length).toBeLessThan(1000);
  await expect(app.dialog).toContainText(`${link.length} characters`);
  await app.button('Copy as Markdown').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`](${link})`);

  const other = await browser.newPage();
  await other.goto(link.replace('/resolve/', '/editor/'));
  await expect(other).toHaveURL(/resolve/);
  await expect(other.getByLabel('Host', { exact: true })).toHaveValue('vixl');
  await other.getByRole('link', { name: 'Editor', exact: true }).click();
  await playgroundOn(other).expectAgent('sent');
  await other.close();
});

test('a link overwrites no draft, and Back and Forward move between them', async ({ page }) => {
  const app = playgroundOn(page);
  await app.open();
  await app.nameAgent('mine');
  await page.goto(LINK);
  await app.expectAgent('from-a-link');
  await page.reload();
  await app.expectAgent('from-a-link');

  const entries = await page.evaluate(() => history.length);
  await app.nameAgent('edited');
  await page.keyboard.type('Several more keys.');
  await expect(page).toHaveURL('/editor/');
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await page.goBack();
  await app.expectAgent('mine');
  await page.goForward();
  await app.expectAgent('edited');
});

test('the first save of a link does not cancel a move to another view', async ({ page }) => {
  const { released, release } = gate();
  await page.route(/\/sandbox\//, (route) => released.then(() => route.continue()));
  const app = playgroundOn(page);
  await page.goto(LINK);
  await app.expectAgent('from-a-link');

  await page.getByRole('link', { name: 'Sandbox', exact: true }).click();
  await app.nameAgent('edited');
  await expect(page).toHaveURL('/editor/');
  release();
  await expect(page).toHaveURL('/sandbox/');
  await page.goBack();
  await expect(page).toHaveURL('/editor/');
  await app.expectAgent('edited');
});

test('a link from another copy of the site opens when pasted', async ({ page }) => {
  const app = playgroundOn(page);
  await app.open();
  await app.headline.click();
  await app.paste(`https://elsewhere.example/rolecall${LINK}`);
  await app.expectAgent('from-a-link');

  await page.goBack();
  await app.expectAgent('code-reviewer');
  await app.run('Open a link');
  await app.dialog.getByLabel('Link to open').fill(`http://localhost:1${LINK}`);
  await page.keyboard.press('Enter');
  await app.expectAgent('from-a-link');
});

const BAD_LINKS = {
  'cut off': LINK.slice(0, -30),
  damaged: `${LINK.slice(0, 60)}AAAA${LINK.slice(64)}`,
  'too large': packed(Buffer.alloc(50_000_000)),
  'newer version': LINK.replace('#v1.', '#v2.'),
};

for (const [fault, link] of Object.entries(BAD_LINKS)) {
  test(`a bad link says "${fault}", and leaves the draft to work on`, async ({ page }) => {
    const app = playgroundOn(page);
    await app.open();
    await app.nameAgent('mine');
    await page.goto('/docs/');
    await page.goto(link);
    await expect(app.alert).toContainText(fault);
    await app.expectAgent('mine');
    await app.nameAgent('still-working');
  });
}

test('a link with an unknown option opens its files, and says so', async ({ page }) => {
  const app = playgroundOn(page);
  const files = [['.agents/a.md', agent('kept')]];
  const options = { arg: { future: true } };
  await page.goto(packed(JSON.stringify({ host: 'arg', view: 'editor', options, files })));
  await expect(app.alert).toContainText('future');
  await app.expectAgent('kept');
});

test('private files stay out until ticked, and a credential is pointed out', async ({ page }) => {
  const app = playgroundOn(page);
  await app.open();
  const secret = `API_KEY=a1${randomBytes(3000).toString('hex')}`;
  await app.openFolder(folderWith('shop', { '.agents/a.md': agent('a'), 'AGENTS.md': secret }));
  await app.button('Done').click();

  expect((await app.link()).length).toBeLessThan(1000);
  await expect(app.dialog).toContainText('1 of 2 files');
  await expect(app.dialog.getByRole('alert')).toBeHidden();
  expect(await app.unzipped(app.button('Download zip'))).not.toHaveProperty(['AGENTS.md']);

  await app.dialog.getByRole('checkbox', { name: 'AGENTS.md' }).check();
  await expect(app.dialog.getByRole('alert')).toContainText('Line 1 of AGENTS.md');
  await expect(app.dialog).toContainText('too long for some chat tools');
  expect(await app.unzipped(app.button('Download zip'))).toHaveProperty(['AGENTS.md']);
});

test('a converted copy of a private file stays out too', async ({ page }) => {
  const app = playgroundOn(page);
  await app.open();
  const folder = folderWith('home', { 'mine.md': agent('mine', 'tools: read_file\n') });
  await app.importFiles(`${folder}/mine.md`, "This workspace's home folder (~)");
  await app.button('Done').click();
  await page.getByRole('button', { name: /^Convert/ }).click();
  await app.dialog.getByRole('button', { name: /^Convert/ }).click();
  await expect(app.path).toHaveText('~/.neox/agents/mine.md');
  await app.link();
  await expect(app.dialog).toContainText('2 of 4 files');
});
