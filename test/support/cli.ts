import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const CLI = fileURLToPath(new URL('../../dist/rolecall.js', import.meta.url));

/** A project and a home folder on disk, and the built command line to run in them. */
export function projectWith(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'rolecall-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const [project, home] = [join(root, 'project'), join(root, 'home')];
  const at = (path) => (path.startsWith('~/') ? join(home, path.slice(2)) : join(project, path));
  for (const folder of [project, home]) mkdirSync(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), content);
  }

  function run(...args) {
    const options = { cwd: project, env: { ...process.env, HOME: home }, encoding: 'utf8' };
    return spawnSync(process.execPath, [CLI, ...args], options);
  }

  return { root, at, run, json: (...args) => JSON.parse(run(...args, '--format', 'json').stdout) };
}
