// One file as each host would read it, if it sat in that host's own folder.

import { checkResolved } from '../check/check';
import { type Finding, type WordedFinding, worstFirst } from '../check/finding';
import { intendedRole } from '../check/inspect/known-keys';
import { worded } from '../check/worded';
import { HOSTS } from '../hosts/registry';
import type { Kind } from '../model/declaration';
import { nameFromPath, pathIn } from '../model/location';
import { defaultFolders } from '../resolve/known-folders';
import { type LoadReport, loadReport } from '../resolve/load-report';
import { homeFor } from '../resolve/near-miss';
import { resolve } from '../resolve/resolve';
import { situationOf } from '../resolve/situation';
import type { FileContent } from '../workspace/files';

export interface HostGlance {
  hostId: string;
  hostName: string;
  /** Where the file was put for this host. */
  path: string;
  verdict: 'loads' | 'loses' | 'skipped';
  /** The name, model and tools that result, the powers, and the other reading where it differs. */
  report: LoadReport;
  /** The findings that cost it something on this host, worst first. */
  losses: WordedFinding[];
}

function isLoss(finding: Finding, text: string, kind: Kind): boolean {
  // The file stands alone here, so that says nothing of the sub-agents that it names.
  if (finding.rule === 'unknown-agent') return false;
  if (finding.severity !== 'note') return !finding.onlyElsewhere;
  if (finding.rule !== 'unknown-key') return false;
  const role = intendedRole(text.slice(finding.range.start, finding.range.end), kind);
  return role !== undefined && role !== 'display' && role !== 'metadata';
}

/** `path` gives the file or folder name that it keeps. */
export function onEveryHost(content: FileContent, kind: Kind, path: string): HostGlance[] {
  const text = content.type === 'text' ? content.text : '';
  return HOSTS.flatMap((host) => {
    const home = homeFor(defaultFolders(host), kind, '');
    if (!home) return [];
    const placed = pathIn(home, nameFromPath(path));
    const resolution = resolve({
      ...situationOf(host.id, {}, new Map([[placed, content]])),
      exists: () => true,
    });
    const report = loadReport(resolution, placed);
    if (!report) return [];
    const found = checkResolved(resolution).filter((finding) => isLoss(finding, text, kind));
    const losses = found.sort(worstFirst).map((finding) => worded(finding, host));
    const loaded = losses.length > 0 ? 'loses' : 'loads';
    const verdict = report.definition.status === 'active' ? loaded : 'skipped';
    return [{ hostId: host.id, hostName: host.name, path: placed, verdict, report, losses }];
  });
}
