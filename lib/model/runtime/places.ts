// The mock disk's absolute paths, and how they map to a workspace's.
import { join } from 'pathe';
import { HOME, isInHome } from '../../workspace/paths';

export const PROJECT_ROOT = '/workspace';
export const HOME_ROOT = '/home/user';
/** Any agent may write here, and nothing here counts as a change. `<(…)` uses `/dev`. */
export const SCRATCH_ROOTS = ['/tmp', '/dev'];

export function isWithin(folder: string, path: string): boolean {
  return folder === '/' || path === folder || path.startsWith(`${folder}/`);
}

export function childOf(folder: string, name: string): string {
  return folder === '/' ? `/${name}` : `${folder}/${name}`;
}

export function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/')) || '/';
}

export function resolveFrom(folder: string, path: string): string {
  const joined = path.startsWith('/') ? join('/', path) : join(folder, path);
  return joined.length > 1 && joined.endsWith('/') ? joined.slice(0, -1) : joined;
}

export function absolutePath(path: string, cwd: string = PROJECT_ROOT): string {
  const isHome = path === '~' || isInHome(path);
  return isHome ? resolveFrom(HOME_ROOT, `.${path.slice(1)}`) : resolveFrom(cwd, path);
}

/** As a workspace names it. A path outside both project and home folder stays absolute. */
export function workspacePath(path: string): string {
  if (isWithin(HOME_ROOT, path)) return `${HOME}${path.slice(HOME_ROOT.length + 1)}`;
  if (!isWithin(PROJECT_ROOT, path)) return path;
  const inner = path.slice(PROJECT_ROOT.length + 1) || '.';
  return isInHome(inner) ? `./${inner}` : inner;
}

/** As an agent in the folder `cwd` would write it. */
export function pathFrom(cwd: string, path: string): string {
  if (!isWithin(cwd, path)) return isWithin(PROJECT_ROOT, path) ? path : workspacePath(path);
  return workspacePath(PROJECT_ROOT + path.slice(cwd.length));
}
