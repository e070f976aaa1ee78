import { readFileSync } from 'node:fs';
import { strFromU8 } from 'fflate';
import { expect, test } from './fixtures';
import { playgroundOn } from './share-page';

async function opened(page) {
  const app = playgroundOn(page);
  await app.open();
  return app;
}

async function expectSaved(page) {
  await playgroundOn(page).run('Workspaces');
  await expect(page.getByRole('list', { name: 'Workspaces' })).toBeVisible();
  await page.keyboard.press('Escape');
}

/** From now on no save can finish, as when the page is closed in the middle of one. */
function stallSaves() {
  IDBObjectStore.prototype.get = () =>
    Object.create(IDBRequest.prototype, { addEventListener: { value() {} } });
}

test('work survives a reload and a closed tab', async ({ page, context }) => {
  const app = await opened(page);
  await app.nameAgent('first');
  await page.reload();
  await app.expectAgent('first');
  await app.nameAgent('second');
  await page.close();
  await (await opened(await context.newPage())).expectAgent('second');
});

test('a keystroke survives a reload that cuts its save short', async ({ page }) => {
  const app = await opened(page);
  await app.nameAgent('half');
  await expectSaved(page);
  await page.evaluate(stallSaves);
  await app.goToEndOf(2);
  await page.keyboard.type('way');
  await page.reload();
  await app.expectAgent('halfway');
});

test('two tabs on one draft follow each other', async ({ page, context }) => {
  const app = await opened(page);
  await app.nameAgent('first');
  const second = await opened(await context.newPage());
  await second.expectAgent('first');
  await second.nameAgent('second');
  await app.expectAgent('second');
  await app.addFile('notes.md', 'From the first tab');
  await expect(second.file('notes.md')).toBeVisible();
  await second.run('Workspaces');
  await expect(second.dialog.getByRole('listitem')).toHaveCount(1);
});

test("a tab that missed the other's change goes on as a copy", async ({ page, context }) => {
  const app = await opened(page);
  await app.nameAgent('shared');
  const deaf = await context.newPage();
  await deaf.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  const second = await opened(deaf);
  await second.expectAgent('shared');
  await app.nameAgent('first');
  await expectSaved(page);
  await second.nameAgent('second');
  await expect(second.workspace).toHaveText('Untitled (copy)');

  await Promise.all([page.reload(), deaf.reload()]);
  await app.expectAgent('first');
  await second.expectAgent('second');
});

test('workspaces are renamed, duplicated, deleted and brought back', async ({ page }) => {
  const app = await opened(page);
  await app.nameAgent('mine');
  await app.run('Workspaces');
  await app.button('Rename Untitled').click();
  await app.dialog.getByLabel('Name', { exact: true }).fill('<b>Team</b>');
  await page.keyboard.press('Enter');
  await app.button('Duplicate <b>Team</b>').click();
  await expect(app.dialog.getByRole('listitem')).toHaveCount(2);
  await app.button('Delete <b>Team</b> (copy)').click();
  await app.button('Undo').click();
  await expect(app.dialog.getByRole('listitem')).toHaveCount(2);

  await app.button('Delete <b>Team</b> (copy)').click();
  await app.button('Delete <b>Team</b>').click();
  await expect(app.dialog).toContainText('No workspaces yet');
  await page.keyboard.press('Escape');
  await app.expectAgent('code-reviewer');
  await page.getByRole('button', { name: 'Undo' }).last().click();
  await app.expectAgent('mine');
  await page.reload();
  await expect(app.workspace).toHaveText('<b>Team</b>');
});

const STORAGE_FAULTS = {
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
  blocked: () => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      });
    }
  },
};

for (const [fault, cause] of Object.entries(STORAGE_FAULTS)) {
  test(`storage that is ${fault} is named, and the work can be downloaded`, async ({ page }) => {
    await page.addInitScript(cause);
    const app = await opened(page);
    await app.nameAgent('unsaved');
    await expect(app.alert).toContainText(`storage is ${fault}`);
    const zip = await app.unzipped(page.getByRole('button', { name: 'Download', exact: true }));
    expect(strFromU8(zip['.nexrall/agents/code-reviewer.md'])).toContain('name: unsaved');
  });
}

/** Fills the browser's storage as a past release left it. */
async function restoreStorage({ version, stores, localStorage: entries }) {
  for (const [key, value] of Object.entries(entries))
    localStorage.setItem(key, JSON.stringify(value));
  const request = indexedDB.open('rolecall', version);
  request.onupgradeneeded = () => {
    for (const [name, { keyPath, rows }] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const row of rows) {
        if (row.content?.bytes) row.content.bytes = Uint8Array.from(row.content.bytes);
        store.put(row);
      }
    }
  };
  await new Promise((resolve) => request.addEventListener('success', resolve));
  request.result.close();
}

test('a draft that version 1 stored opens whole', async ({ page }) => {
  await page.goto('/docs/');
  await page.evaluate(
    restoreStorage,
    JSON.parse(readFileSync('test/fixtures/drafts/v1.json', 'utf8')),
  );
  const app = await opened(page);
  await expect(app.workspace).toHaveText('From version 1');
  await app.link();
  await app.dialog.getByRole('checkbox', { name: 'AGENTS.md', checked: false }).check();
  const zip = await app.unzipped(app.button('Download zip'));
  expect([...zip['logo.png']]).toEqual([137, 80, 0, 255]);
  expect(Buffer.from(zip['AGENTS.md']).toString()).toBe('\uFEFFPrivate.\r\n');
  expect(strFromU8(zip['.agents/alias.md'])).toBe('kept.md');
  expect(strFromU8(zip['last-keystroke.md'])).toBe('x');
  expect(JSON.parse(strFromU8(zip['rolecall-case.json']))).toMatchObject({
    host: 'arg',
    open: '.agents/kept.md',
    options: { arg: { disabled_agents: ['kept'] } },
    scenario: 'runs:\n  - request: { agent: kept }\n',
  });
});
