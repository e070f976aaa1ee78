import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { definition } from '../support/definitions';
import { temporaryFolder, writeFiles } from '../support/folders';
import { CLI, startServe } from '../support/serve';
import { editorOn } from './editor-page';
import { test as base, expect } from './fixtures';

export const AGENT = '.vixl/agents/scout.md';

/** Each test gets `rolecall serve` on a project of its own. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright asks for a pattern
  project: async ({}, use) => {
    const root = temporaryFolder({
      [`project/${AGENT}`]: definition('scout'),
      'home/.vixl/agents/personal.md': definition('personal'),
    });
    const args = [join(root, 'project'), '--home', join(root, 'home')];
    const project = {
      folder: join(root, 'project'),
      server: await startServe(CLI, args),
      write: (path, text) => writeFiles(join(root, 'project'), { [path]: text }),
      remove: (path) => rmSync(join(root, 'project', path)),
      read(path) {
        const place = join(root, 'project', path);
        return existsSync(place) ? readFileSync(place, 'utf8') : null;
      },
      async startAgain() {
        this.server = await startServe(CLI, [...args, '--port', this.server.url.port]);
      },
    };
    await use(project);
    await project.server.stop();
    rmSync(root, { recursive: true });
  },
  baseURL: ({ project }, use) => use(project.server.url.origin),
});

export async function openProject(page, project) {
  const editor = editorOn(page);
  await page.goto(project.server.url.href);
  await expect(editor.path).toHaveText(AGENT);
  await expect(editor.monaco).toBeVisible();
  return editor;
}

export const saveButton = (page, name) => page.getByRole('banner').getByRole('button', { name });
