// Beside the browser tests because, like them, it runs on the build.
import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { definition } from '../support/definitions';
import { temporaryFolder } from '../support/folders';
import { startServe } from '../support/serve';
import { editorOn } from './editor-page';
import { test as base, expect } from './fixtures';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, encoding: 'utf8', maxBuffer: 1e8 });
}

const test = base.extend({
  installed: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright asks for a pattern
    async ({}, use) => {
      const root = temporaryFolder({
        'package.json': '{}',
        'project/.nexrall/agents/scout.md': definition('scout', 'tools: read_file'),
      });
      run(CHECKOUT, 'npm', 'pack', '--ignore-scripts', '--silent', '--pack-destination', root);
      const tarball = readdirSync(root).find((name) => name.endsWith('.tgz'));
      run(root, 'npm', 'install', '--offline', '--no-audit', '--no-fund', `./${tarball}`);
      const bin = join(root, 'node_modules/.bin/rolecall');
      const place = [join(root, 'project'), '--home', join(root, 'home')];
      const server = await startServe(bin, place);
      await use({
        root,
        server,
        rolecall: (verb, ...args) => run(root, bin, verb, ...place, ...args),
      });
      await server.stop();
      rmSync(root, { recursive: true });
    },
    { timeout: 180_000 },
  ],
  baseURL: ({ installed }, use) => use(installed.server.url.origin),
});

test('the tarball needs no other package, runs every verb and serves', async ({
  page,
  installed,
}) => {
  const { root, server, rolecall } = installed;
  expect(readdirSync(join(root, 'node_modules')).filter((name) => name[0] !== '.')).toEqual([
    'rolecall',
  ]);
  expect(rolecall('resolve')).toMatch(/scout +active/);
  expect(rolecall('spawn', '--agent', 'scout')).toContain('read_file');
  expect(JSON.parse(rolecall('check', '--format', 'json')).findings).toEqual([]);
  expect(rolecall('run', '--agent', 'scout')).toContain('scout');
  expect(rolecall('convert', '--to', 'arg')).toContain('.agents/scout.md');

  await page.goto(server.url.href);
  await expect(editorOn(page).headline).toContainText('Loads as scout');
  await expect(editorOn(page).monaco).toBeVisible();
});
