// What a driver finds around it.

import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir, networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Answer, Question } from './question';

export const PROJECT_IN_JAIL = '/case/project';
export const HOME_IN_JAIL = '/case/home';
/** Named so that a host written for Node finds its dependencies. */
export const HOSTS_IN_JAIL = '/hosts/node_modules';
export const CACHE_IN_JAIL = '/tmp/cache';

/** A workspace path as one in the jail. */
export function inJail(path = ''): string {
  return path.startsWith('~/') ? join(HOME_IN_JAIL, path.slice(2)) : join(PROJECT_IN_JAIL, path);
}

/** Throws unless this process is in the jail, so that a driver that is started by hand runs no host. */
export function readQuestion(): Question {
  const addresses = Object.values(networkInterfaces()).flat();
  if (homedir() !== HOME_IN_JAIL || addresses.some((address) => !address?.internal)) {
    throw new Error(
      'A host runs only with loopback alone and a throwaway home. Use `npm run conformance`.',
    );
  }
  return JSON.parse(readFileSync('/case/question.json', 'utf8'));
}

/** Makes the project a repository, with the working directory in it. */
export function prepareProject(cwd: string | undefined): void {
  execFileSync('git', ['init', '--quiet', PROJECT_IN_JAIL]);
  mkdirSync(inJail(cwd), { recursive: true });
}

export function writeJson(path: string, value: object): void {
  mkdirSync(dirname(inJail(path)), { recursive: true });
  writeFileSync(inJail(path), JSON.stringify(value));
}

/** What a program prints until it ends, whatever its status. */
export function outputOf(
  program: string,
  args: readonly string[],
  cwd: string | undefined,
  variables: Record<string, string>,
): Promise<string> {
  const env = { ...process.env, ...variables };
  return text(
    spawn(program, args, { cwd: inJail(cwd), env, stdio: ['ignore', 'pipe', 'ignore'] }).stdout,
  );
}

/** Ends the driver. The version is that of the host's package. */
export function printAnswer(packageName: string, answer: Answer): void {
  const { version } = JSON.parse(
    readFileSync(`${HOSTS_IN_JAIL}/${packageName}/package.json`, 'utf8'),
  );
  process.stdout.write(JSON.stringify({ ...answer, version }), () => process.exit());
}
