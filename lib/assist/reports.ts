import { ruleSettingsIn } from '../check/config';
import { hasSafeFix, SEVERITY_ORDER, type WordedFinding } from '../check/finding';
import { type RuleSwitch, rulesOff } from '../check/switches';
import { type Tally, tallyOf } from '../check/tally';
import { worded } from '../check/worded';
import type { Range } from '../formats/field';
import type { SettingsReport } from '../model/configuration';
import { settingsFileAt } from '../model/host';
import { describeOrphans } from '../resolve/hosts-in-use';
import { knownFolders } from '../resolve/known-folders';
import { type Load, type LoadReport, loadReport } from '../resolve/load-report';
import { placeIn } from '../resolve/place';
import { definitionAt } from '../resolve/resolve';
import { describePassedOver } from '../session/passed-over';
import { type Found, findingsIn, noticesOf, partFor, type Session } from '../session/session';
import { isFixedUnnamed } from '../session/subjects';
import { textAt } from '../workspace/files';
import { shownRange } from './saved-text';

export interface Marker {
  finding: WordedFinding;
  /** In the text as an editor shows it. */
  range: Range;
}

/** All that the editor shows of the open file. */
export interface FileReport {
  path: string;
  load: LoadReport | null;
  /** Set for a settings file or a manifest. Its report is null when no session here reads it. */
  settings: { label: string; report: SettingsReport | null } | null;
  /** The label of the location that holds it. */
  scope: string | null;
  /** The host whose folder it is in, when that is not the current one. */
  owner: { id: string; name: string } | null;
  /** Set for a file that lies in no host's folder, and is judged as if installed. */
  installed: { isCallable: boolean } | null;
  /** Set when the file is judged as in a session that starts in another folder. */
  cwd: string | null;
  /** Why the file is not checked, where it looks like a definition. Text in backticks is code. */
  passedOver: string | null;
  /** Worst first. */
  markers: Marker[];
}

export interface WorkspaceProblems {
  /** The worst of them, worst first. */
  findings: WordedFinding[];
  count: number;
  fixable: number;
  tally: Tally;
  /** By path, for the files that have findings. */
  tallies: Map<string, Tally>;
  rulesOff: RuleSwitch[];
  /** Sentences that name what was not checked. */
  passedOver: string[];
}

const MOST_LISTED = 200;

/**
 * Within a severity, files that load come first: theirs are the faults that grant too much.
 * Then those with a fix, which tend to be the cause of the others.
 */
function worstOf(found: readonly Found[]): WordedFinding[] {
  const ranked = found.map(({ finding, part }) => {
    const loads = definitionAt(part.resolution, finding.path)?.status === 'active';
    const rank = SEVERITY_ORDER[finding.severity] * 4 + (loads ? 0 : 2) + (finding.fix ? 0 : 1);
    return { finding, rank, host: part.resolution.situation.host };
  });
  ranked.sort((left, right) => left.rank - right.rank);
  return ranked.slice(0, MOST_LISTED).map(({ finding, host }) => worded(finding, host));
}

/** The page already has the text, so it need not be copied back on each keystroke. */
function withoutText<Report extends Load>(load: Report): Report {
  return { ...load, definition: { ...load.definition, body: '', fields: [], traits: null } };
}

function ownerOf(load: Load | null): FileReport['owner'] {
  if (load?.definition.reason.cause !== 'other-host') return null;
  const owner = knownFolders().find(({ location }) => placeIn(location, load.definition.path));
  return owner ? { id: owner.host.id, name: owner.host.name } : null;
}

function whyPassedOver(
  { survey: { usage, passedOver } }: Session,
  path: string,
  isIgnored: boolean,
): string | null {
  if (isIgnored) return describePassedOver([{ path, why: 'config' }])[0] ?? null;
  const passed = passedOver.filter((entry) => path.startsWith(entry.path));
  const isOrphan = usage.judges.get(path)?.length === 0;
  return (isOrphan ? describeOrphans(usage) : describePassedOver(passed))[0] ?? null;
}

export function fileReport(session: Session, path: string): FileReport {
  const part = partFor(session, path);
  const { resolution, collection, owns } = part;
  const load = loadReport(resolution, path);
  const isIgnored = ruleSettingsIn(session.situation.files).isIgnored(path);
  const settings = settingsFileAt(resolution.situation.host, path);
  const text = textAt(session.situation.files, path) ?? '';
  return {
    path,
    load: load && {
      ...withoutText(load),
      otherReading: load.otherReading && withoutText(load.otherReading),
    },
    settings: settings
      ? { label: settings.label, report: resolution.sources.get(path) ?? null }
      : null,
    scope: resolution.locations.find(({ id }) => id === load?.definition.locationId)?.label ?? null,
    owner: ownerOf(load),
    installed: collection && {
      isCallable: session.situation.installation?.paths.has(path) ?? false,
    },
    cwd: !collection && part !== session.parts[0] ? (resolution.situation.options.cwd ?? '') : null,
    passedOver: owns(path) && !isIgnored ? null : whyPassedOver(session, path, isIgnored),
    markers: worstOf(findingsIn(session, path)).map((finding) => ({
      finding,
      range: shownRange(text, finding.range),
    })),
  };
}

export function workspaceProblems(session: Session): WorkspaceProblems {
  const found = findingsIn(session);
  const findings = found.map(({ finding }) => finding);
  const isFixedInBulk = ({ finding, part }: Found): boolean =>
    hasSafeFix(finding) && isFixedUnnamed(part, session.survey);
  const tallies = new Map<string, Tally>();
  for (const { path, severity } of findings) {
    const tally = tallies.get(path) ?? tallyOf([]);
    tally[severity]++;
    tallies.set(path, tally);
  }
  return {
    findings: worstOf(found),
    count: findings.length,
    fixable: found.filter(isFixedInBulk).length,
    tally: tallyOf(findings),
    tallies,
    rulesOff: rulesOff(session.situation.files),
    passedOver: noticesOf(session),
  };
}
