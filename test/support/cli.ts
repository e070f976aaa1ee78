import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { temporaryFolder } from './folders';
import { CLI } from './serve';

/** A project and a home folder on disk, and the built command line to run in them. */
export function projectWith(files) {
  const placeOf = (path) => (path.startsWith('~/') ? `home/${path.slice(2)}` : `project/${path}`);
  const placed = Object.entries(files).map(([path, content]) => [placeOf(path), content]);
  const root = temporaryFolder(Object.fromEntries(placed));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const [project, home] = [join(root, 'project'), join(root, 'home')];
  const at = (path) => join(root, placeOf(path));

  function run(...args) {
    const options = { cwd: project, env: { ...process.env, HOME: home }, encoding: 'utf8' };
    return spawnSync(process.execPath, [CLI, ...args], options);
  }

  return { root, at, run, json: (...args) => JSON.parse(run(...args, '--format', 'json').stdout) };
}
