import { HOME, isInHome } from '../../workspace/paths';

/** Stands for `~/` in a zip. A folder really called `~` is too easy to remove with the wrong command. */
export const HOME_FOLDER = 'rolecall-home/';

/** In the zip of a whole case: a link's payload, with the files' paths in place of the files. */
export const CASE_FILE = 'rolecall-case.json';

export function toArchivePath(path: string): string {
  return isInHome(path) ? HOME_FOLDER + path.slice(HOME.length) : path;
}

export function fromArchivePath(path: string): string {
  return path.startsWith(HOME_FOLDER) ? HOME + path.slice(HOME_FOLDER.length) : path;
}
