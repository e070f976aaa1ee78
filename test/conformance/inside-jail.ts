// What a driver finds around it.

import { readFileSync } from 'node:fs';
import { homedir, networkInterfaces } from 'node:os';
import { join } from 'node:path';
import type { Question } from './question';

export const PROJECT_IN_JAIL = '/case/project';
export const HOME_IN_JAIL = '/case/home';
export const HOSTS_IN_JAIL = '/hosts';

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
