// Runs a host's driver with loopback as its only network, an empty environment, a throwaway home,
// and no files but the system's programs and certificates, the hosts and the question's workspace.

import { execFile, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { HOME, isInHome } from '@/lib/workspace/paths';
import type { Adapter } from './adapter';
import { CACHE_IN_JAIL, HOME_IN_JAIL, HOSTS_IN_JAIL, PROJECT_IN_JAIL } from './inside-jail';
import type { Answer, Question } from './question';

const SUITE = resolve('test/conformance');
const TIME_LIMIT_MS = 180_000;

/** One host unpacks itself at its first start, which takes seconds. The suite's runs share the result. */
const CACHE = join(SUITE, 'dist/cache');

const ISOLATION = [
  ...['--unshare-all', '--die-with-parent', '--clearenv', '--uid', '1000', '--gid', '1000'],
  ...['/usr', '/bin', '/lib', '/lib64', '/etc/alternatives', '/etc/ssl/certs'].flatMap((path) => [
    '--ro-bind-try',
    path,
    path,
  ]),
  ...['--ro-bind', realpathSync(process.execPath), '/node/node'],
  ...['--proc', '/proc', '--dev', '/dev', '--tmpfs', '/tmp'],
  ...['--setenv', 'PATH', '/node:/usr/bin:/bin', '--setenv', 'LANG', 'C.UTF-8'],
  ...['--setenv', 'HOME', HOME_IN_JAIL],
];

/** Why no host may be run on this machine; null when the jail works. */
export function faultOfJail(): string | null {
  const { error, status, stderr } = spawnSync('bwrap', [...ISOLATION, 'node', '-e', '0'], {
    encoding: 'utf8',
  });
  if (error) return 'The hosts run only inside bubblewrap, on Linux, and there is no `bwrap` here.';
  return status === 0 ? null : `bubblewrap cannot isolate a host here: ${stderr.trim()}`;
}

function layOut(root: string, files: Question['files']): void {
  for (const folder of ['project', 'home']) mkdirSync(join(root, folder));
  for (const [path, text] of Object.entries(files)) {
    const file = isInHome(path)
      ? join(root, 'home', path.slice(HOME.length))
      : join(root, 'project', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}

export async function askRealHost(
  adapter: Adapter,
  question: Question,
): Promise<Answer & { version: string }> {
  const root = mkdtempSync(join(tmpdir(), 'rolecall-conformance-'));
  try {
    mkdirSync(CACHE, { recursive: true });
    layOut(root, { ...adapter.supportFor?.(question), ...question.files });
    writeFileSync(join(root, 'question.json'), JSON.stringify(question));
    const mounts = [
      ...['--ro-bind', join(SUITE, 'node_modules'), HOSTS_IN_JAIL],
      ...['--ro-bind', join(SUITE, 'dist/hosts', adapter.hostId), '/driver'],
      ...['--bind', CACHE, CACHE_IN_JAIL],
      ...['--bind', root, dirname(PROJECT_IN_JAIL)],
    ];
    const command = [...ISOLATION, ...mounts, 'node', '/driver/driver.mjs'];
    const { stdout } = await promisify(execFile)('bwrap', command, {
      timeout: TIME_LIMIT_MS,
      maxBuffer: 2 ** 28,
    });
    return JSON.parse(stdout);
  } finally {
    // The host's last processes may still be writing while the jail closes.
    await rm(root, { recursive: true, force: true, maxRetries: 5 });
  }
}
