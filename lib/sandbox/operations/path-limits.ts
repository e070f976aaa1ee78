import { PROJECT_ROOT } from '../../model/runtime';
import { absolutePath, isWithin, pathFrom } from '../../model/runtime/places';
import type { Agent } from '../agent';
import { GuardedDisk } from '../disk/guarded-disk';
import { denial } from '../halt';

const NOT_PLAIN = /^([/\\~]|[a-z]:[/\\])|(^|[/\\])\.\.([/\\]|$)/i;

export function diskOf({ disk, grant }: Agent): GuardedDisk {
  return new GuardedDisk(disk, grant.policy);
}

/** A file tool's path as an absolute one. Throws the denial when the host keeps the tool from it. */
export function pathLimits(agent: Agent, written = '.'): string {
  const { isHosted, wantsPlainPaths } = agent.runtime.pathLimits;
  const confinement = agent.briefing.confinement ?? agent.runtime.pathLimits.confinement;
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
