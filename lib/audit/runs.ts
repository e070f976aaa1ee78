// Autoruns as an audit shows them: placed, and without what is never shown.

import type { Autorun } from '../model/autorun';
import type { Situation } from '../resolve/situation';
import { comparePaths } from '../workspace/paths';
import { onceForAllHosts } from './across-hosts';
import { type Spot, spotAt } from './spots';

export interface AuditRun extends Pick<Autorun, 'how' | 'text' | 'when' | 'evidence'>, Spot {
  hosts: string[];
  /** A server's name. */
  name: string | null;
  /** The sub-agent or skill that it belongs to; null for the session's own. */
  owner: string | null;
}

/** The entries of one list of approvals are shown as that list. */
export function runsOf(
  autoruns: readonly Autorun[],
  { host, files }: Situation,
  owner: string | null,
): AuditRun[] {
  const runs: AuditRun[] = [];
  for (const { how, text, when, evidence, name = null, origin } of autoruns) {
    const spot = spotAt(files, origin);
    const last = runs.at(-1);
    const isSameList =
      how === 'pre-approved' && last?.path === spot.path && last.range.start === spot.range.start;
    if (isSameList) last.text += `, ${text}`;
    else runs.push({ hosts: [host.id], how, name, owner, text, when, evidence, ...spot });
  }
  return runs;
}

/** By file and line, and each once however many hosts run it. */
export function onceEach(runs: readonly AuditRun[]): AuditRun[] {
  const keyOf = ({ how, path, range, when, text }: AuditRun): unknown => [
    how,
    path,
    range,
    when,
    how === 'script' || text,
  ];
  return onceForAllHosts(runs, keyOf).sort(
    (left, right) => comparePaths(left.path, right.path) || left.line - right.line,
  );
}
