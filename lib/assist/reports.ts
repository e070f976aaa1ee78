import type { Finding, Severity } from '../check/finding';
import type { Range } from '../frontmatter/field';
import { knownFolders } from '../resolve/known-folders';
import { type Load, type LoadReport, loadReport } from '../resolve/load-report';
import { placeIn } from '../resolve/place';
import type { Resolution } from '../resolve/resolve';
import { textAt } from '../workspace/files';
import { shownRange } from './saved-text';
import { type Tally, tallyOf } from './tally';

function check(_resolution: Resolution, _path?: string): Finding[] {
  return [];
}

export interface Marker {
  finding: Finding;
  /** In the text as an editor shows it. */
  range: Range;
}

/** All that the editor shows of the open file. */
export interface FileReport {
  path: string;
  load: LoadReport | null;
  /** The label of the location that holds it. */
  scope: string | null;
  /** The host whose folder it is in, when that is not the current one. */
  owner: { id: string; name: string } | null;
  /** Worst first. */
  markers: Marker[];
}

export interface WorkspaceProblems {
  /** The worst of them, worst first. */
  findings: Finding[];
  count: number;
  fixable: number;
  tally: Tally;
  /** By path, for the files that have findings. */
  tallies: Map<string, Tally>;
}

const SEVERITY_ORDER: Record<Severity, number> = { error: 0, warning: 1, note: 2 };
const MOST_LISTED = 200;

function worstFirst(findings: readonly Finding[]): Finding[] {
  return findings.toSorted(
    (left, right) => SEVERITY_ORDER[left.severity] - SEVERITY_ORDER[right.severity],
  );
}

/** The page already has the text, so it need not be copied back on each keystroke. */
function withoutText<Report extends Load>(load: Report): Report {
  return { ...load, definition: { ...load.definition, body: '', fields: [], settings: null } };
}

function ownerOf(load: Load | null): FileReport['owner'] {
  if (load?.definition.cause !== 'other-host') return null;
  const owner = knownFolders().find(({ location }) => placeIn(location, load.definition.path));
  return owner ? { id: owner.host.id, name: owner.host.name } : null;
}

export function fileReport(resolution: Resolution, path: string): FileReport {
  const load = loadReport(resolution, path);
  const text = textAt(resolution.situation.files, path) ?? '';
  return {
    path,
    load: load && {
      ...withoutText(load),
      otherReading: load.otherReading && withoutText(load.otherReading),
    },
    scope: resolution.locations.find(({ id }) => id === load?.definition.locationId)?.label ?? null,
    owner: ownerOf(load),
    markers: worstFirst(check(resolution, path))
      .slice(0, MOST_LISTED)
      .map((finding) => ({ finding, range: shownRange(text, finding.range) })),
  };
}

export function isFixable({ fix }: Finding): boolean {
  return fix !== null && !fix.caution;
}

export function workspaceProblems(resolution: Resolution): WorkspaceProblems {
  const findings = check(resolution);
  const tallies = new Map<string, Tally>();
  for (const { path, severity } of findings) {
    const tally = tallies.get(path) ?? tallyOf([]);
    tally[severity]++;
    tallies.set(path, tally);
  }
  return {
    findings: worstFirst(findings).slice(0, MOST_LISTED),
    count: findings.length,
    fixable: findings.filter(isFixable).length,
    tally: tallyOf(findings),
    tallies,
  };
}
