import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { temporaryFolder } from './folders';
import { CLI } from './serve';

const NOBODY = 65_534;

/** A project and a home folder on disk, and the built command line to run in them. */
export function projectWith(files) {
  const placeOf = (path) => (path.startsWith('~/') ? `home/${path.slice(2)}` : `project/${path}`);
  const placed = Object.entries(files).map(([path, content]) => [placeOf(path), content]);
  const root = temporaryFolder(Object.fromEntries(placed));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const [project, home] = [join(root, 'project'), join(root, 'home')];
  const at = (path) => join(root, placeOf(path));

  function spawn(command, args, settings = {}) {
    const env = { ...process.env, HOME: home };
    return spawnSync(command, args, { cwd: project, env, encoding: 'utf8', ...settings });
  }

  const run = (...args) => spawn(process.execPath, [CLI, ...args]);

  /** As on a disk that fills up: no file may grow past about 8 kB. */
  const runOnSmallDisk = (...args) =>
    spawn('sh', ['-c', 'ulimit -f 16; exec "$@"', 'sh', process.execPath, CLI, ...args]);

  /** Root may open anything, so as root this runs a copy of the command as another user. */
  function runUnprivileged(...args) {
    if (process.getuid() !== 0) return run(...args);
    cpSync(dirname(CLI), join(root, 'dist'), { recursive: true });
    cpSync(process.execPath, join(root, 'node'));
    writeFileSync(join(root, 'package.json'), '{ "type": "module" }');
    chmodSync(root, 0o755);
    return spawn(join(root, 'node'), [join(root, 'dist', basename(CLI)), ...args], { uid: NOBODY });
  }

  const json = (...args) => JSON.parse(run(...args, '--format', 'json').stdout);
  const read = (path) => readFileSync(at(path), 'utf8');
  return { root, at, read, run, runOnSmallDisk, runUnprivileged, json };
}
