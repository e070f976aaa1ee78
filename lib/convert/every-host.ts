// One file as each host would read it, if it sat in that host's own folder.

import { checkResolved } from '../check/check';
import { type Finding, type WordedFinding, worstFirst } from '../check/finding';
import { intendedRole } from '../check/inspect/known-keys';
import { worded } from '../check/worded';
import { HOSTS } from '../hosts/registry';
import type { Kind } from '../model/declaration';
import { nameFromPath, pathIn } from '../model/location';
import { compareLoads } from '../resolve/explain/comparison';
import { defaultFolders } from '../resolve/known-folders';
import { type Load, type LoadReport, loadReport } from '../resolve/load-report';
import { homeFor } from '../resolve/near-miss';
import { isToml } from '../resolve/place';
import { resolve } from '../resolve/resolve';
import { situationOf } from '../resolve/situation';
import type { FileContent } from '../workspace/files';
import { baseName, folderOf } from '../workspace/paths';

export interface HostGlance {
  hostId: string;
  hostName: string;
  /** Where the file was put for this host. */
  path: string;
  /** `gains`: it has more than its author gave it. `fails`: it loads, and every call to it fails. */
  verdict: 'loads' | 'loses' | 'gains' | 'fails' | 'skipped' | 'stops';
  /** What it can do here and cannot on its own host. Each completes "can also …". */
  gained: string[];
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

function verdictOf({
  report,
  gained,
  losses,
}: Pick<HostGlance, 'report' | 'gained' | 'losses'>): HostGlance['verdict'] {
  const { definition, access } = report;
  if (definition.refusal?.stopsHost) return 'stops';
  if (definition.status !== 'active') return 'skipped';
  if (access?.blocked) return 'fails';
  if (gained.length > 0) return 'gains';
  return losses.length > 0 ? 'loses' : 'loads';
}

/** Under either reading, since one of them may be what the product does. */
function gainsOver(own: Load | null, report: LoadReport): string[] {
  const loads = [report, report.otherReading].filter(
    (load) => load?.definition.status === 'active',
  );
  if (own?.definition.status !== 'active') return [];
  const gains = loads.flatMap((load) => compareLoads(own, load).gained);
  const isManual = own.definition.hiddenFromModel !== null && !own.definition.dormancy;
  const isStarted = isManual && loads.some((load) => load?.definition.modelInvocable);
  return [...new Set(gains), ...(isStarted ? ['be started by the model'] : [])];
}

/** `own` is how its own host loads it. Its path gives the file or folder name that it keeps. */
export function onEveryHost(
  content: FileContent,
  kind: Kind,
  path: string,
  own: Load | null = null,
): HostGlance[] {
  const text = content.type === 'text' ? content.text : '';
  return HOSTS.flatMap((host) => {
    const home = homeFor(defaultFolders(host), kind, '');
    if (!home) return [];
    const usual = pathIn(home, nameFromPath(path));
    // A file keeps its format, and so its extension.
    const placed = isToml(usual) === isToml(path) ? usual : `${folderOf(usual)}/${baseName(path)}`;
    const resolution = resolve({
      ...situationOf(host.id, {}, new Map([[placed, content]])),
      exists: () => true,
    });
    const report = loadReport(resolution, placed);
    if (!report) return [];
    const found = checkResolved(resolution).filter((finding) => isLoss(finding, text, kind));
    const losses = found.sort(worstFirst).map((finding) => worded(finding, host));
    const gained = gainsOver(own, report);
    const verdict = verdictOf({ report, gained, losses });
    return [
      { hostId: host.id, hostName: host.name, path: placed, verdict, gained, report, losses },
    ];
  });
}
