import type { Use } from '../../model/policy';
import {
  absolutePath,
  childOf,
  isWithin,
  PROJECT_ROOT,
  pathFrom,
} from '../../model/runtime/places';
import type { Agent } from '../agent';
import { GuardedDisk } from '../disk/guarded-disk';
import { FOLDER } from '../disk/mock-disk';
import { denial } from '../halt';

const NOT_PLAIN = /^([/\\~]|[a-z]:[/\\])|(^|[/\\])\.\.([/\\]|$)/i;

export function diskOf({ disk, grant }: Agent): GuardedDisk {
  return new GuardedDisk(disk, grant.policy);
}

/** A file tool's path as an absolute one. Throws the denial when the host keeps the tool from it. */
export function pathLimits(agent: Agent, written = '.'): string {
  const { isHosted, wantsPlainPaths, confinement } = agent.runtime.pathLimits;
  const { cwd } = agent.disk;
  const isFromRoot = isHosted && written.startsWith('/') && !isWithin(PROJECT_ROOT, written);
  const path = absolutePath(isFromRoot ? `.${written}` : written, cwd);
  const isInside = [path, agent.disk.realPath(path, true), agent.disk.realPath(path)].every(
    (form) => isWithin(cwd, form),
  );
  if (confinement && (!isInside || (wantsPlainPaths && NOT_PLAIN.test(written)))) {
    throw denial(`\`${written}\` is out of reach.`, confinement);
  }
  agent.touched.add(pathFrom(cwd, path));
  return path;
}

/** The uses, with each path also as what it leads to, and as a folder where it is one. */
export function throughLinks({ disk }: Agent, uses: readonly Use[]): Use[] {
  return uses.flatMap((use) => {
    if (use.path === undefined) return use;
    const path = absolutePath(use.path, disk.cwd);
    const real = disk.realPath(path);
    const forms = new Set([path, real]);
    // A rule for all that a folder holds covers a search of the folder.
    const inside = disk.at(real) === FOLDER ? [childOf(real, '\0')] : [];
    return [...forms, ...inside].map((form) => ({ ...use, path: form }));
  });
}
