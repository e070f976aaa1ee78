import { checkResolved } from '../check/check';
import { type RuleSwitch, rulesOff } from '../check/config';
import { type Finding, isFixable, SEVERITY_ORDER } from '../check/finding';
import { type Tally, tallyOf } from '../check/tally';
import type { Range } from '../frontmatter/field';
import { knownFolders } from '../resolve/known-folders';
import { type Load, type LoadReport, loadReport } from '../resolve/load-report';
import { placeIn } from '../resolve/place';
import { definitionAt, type Resolution } from '../resolve/resolve';
import { textAt } from '../workspace/files';
import { shownRange } from './saved-text';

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
  rulesOff: RuleSwitch[];
}

const MOST_LISTED = 200;

/**
 * Within a severity, files that load come first: theirs are the faults that grant too much.
 * Then those with a fix, which tend to be the cause of the others.
 */
function worstOf(resolution: Resolution, findings: readonly Finding[]): Finding[] {
  const ranked = findings.map((finding) => {
    const loads = definitionAt(resolution, finding.path)?.status === 'active';
    const rank = SEVERITY_ORDER[finding.severity] * 4 + (loads ? 0 : 2) + (finding.fix ? 0 : 1);
    return { finding, rank };
  });
  ranked.sort((left, right) => left.rank - right.rank);
  return ranked.slice(0, MOST_LISTED).map(({ finding }) => finding);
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
    markers: worstOf(resolution, checkResolved(resolution, path)).map((finding) => ({
      finding,
      range: shownRange(text, finding.range),
    })),
  };
}

export function workspaceProblems(resolution: Resolution): WorkspaceProblems {
  const findings = checkResolved(resolution);
  const tallies = new Map<string, Tally>();
  for (const { path, severity } of findings) {
    const tally = tallies.get(path) ?? tallyOf([]);
    tally[severity]++;
    tallies.set(path, tally);
  }
  return {
    findings: worstOf(resolution, findings),
    count: findings.length,
    fixable: findings.filter(isFixable).length,
    tally: tallyOf(findings),
    tallies,
    rulesOff: rulesOff(resolution.situation.files),
  };
}
