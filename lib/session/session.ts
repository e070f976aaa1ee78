// A whole workspace as one host sees it, kept current as its files are edited.

import { checkWhere, showsFile } from '../check/check';
import type { Finding } from '../check/finding';
import { mergeAcrossHosts } from '../check/merge';
import { describeOrphans, hostsThatJudge } from '../resolve/hosts-in-use';
import { asIfInstalled } from '../resolve/installation';
import { isSettingsFile } from '../resolve/relevance';
import type { Resolution } from '../resolve/resolution';
import { resolve, resolveAfterEdit } from '../resolve/resolve';
import { type Situation, searchedFolders } from '../resolve/situation';
import type { DiskFiles } from '../workspace/files';
import { describePassedOver, leftUnchecked } from './passed-over';
import { companionsOf, type Subject, subjectsOf } from './subjects';
import { listingOf, type Survey, surveyOf, WHOLE_PROJECT } from './survey';

export interface Part extends Subject {
  resolution: Resolution;
}

/** As a resolution, it is what a call can reach: the project, with its plugins installed. */
export interface Session extends Resolution {
  survey: Survey;
  /** The project's own files, then each package and collection on its own. */
  parts: readonly [Part, ...Part[]];
  /** The same for the other hosts in use. Findings come from both. */
  companions: readonly Part[];
}

export interface Found {
  finding: Finding;
  part: Part;
}

export function partOf(subject: Subject): Part {
  return { ...subject, resolution: resolve(subject.situation) };
}

export function sessionOf(situation: Situation): Session {
  const { host, options, files } = situation;
  const extraFolders = searchedFolders(situation);
  const survey = surveyOf(listingOf(files), { ...WHOLE_PROJECT, extraFolders });
  const subjects = subjectsOf(files, survey, { host: host.id, options, isReported: () => true });
  const parts = subjects.map(partOf) as [Part, ...Part[]];

  // Beside a host's own folders, a bare collection is more likely a copy or a test's fixture.
  const installed = survey.collections.filter(({ type }) => type === 'plugin' || !survey.hasHosted);
  const resolution =
    installed.length === 0
      ? parts[0].resolution
      : resolve(asIfInstalled(situation, installed, { isAlone: false, isHostGuessed: false }));
  return { ...resolution, survey, parts, companions: companionsOf(situation, survey).map(partOf) };
}

/**
 * As `sessionOf` and far quicker, where `files` differ from the previous ones at `path` alone.
 * Null unless that is an edit to a definition.
 */
export function sessionAfterEdit(
  previous: Session,
  files: DiskFiles,
  path: string,
): Session | null {
  const reads = ({ resolution }: Part): boolean =>
    resolution.definitions.some(({ filePath }) => filePath === path);
  const affected = new Set(allPartsOf(previous).filter(reads));
  if (affected.size === 0 || files.get(path)?.type !== 'text' || isSettingsFile(path)) return null;

  const edited = (part: Part): Part =>
    affected.has(part)
      ? { ...part, resolution: resolveAfterEdit(part.resolution, files, path) }
      : part;
  const parts = previous.parts.map(edited) as [Part, ...Part[]];
  const isOnePart = !previous.situation.installation && affected.has(previous.parts[0]);
  const resolution = isOnePart ? parts[0].resolution : resolveAfterEdit(previous, files, path);
  return {
    ...resolution,
    survey: previous.survey,
    parts,
    companions: previous.companions.map(edited),
  };
}

export function allPartsOf({ parts, companions }: Session): Part[] {
  return [...parts, ...companions];
}

/** The part of the session's own host that judges a path; the project's for one that none does. */
export function partFor({ parts }: Session, path: string): Part {
  return parts.find(({ owns }) => owns(path)) ?? parts[0];
}

/** The first part of any host in use that judges a path. */
export function judgeOf(session: Session, path: string): Part {
  return allPartsOf(session).find(({ owns }) => owns(path)) ?? session.parts[0];
}

/** What every host in use finds; with `onlyPath`, in the file there. */
export function findingsIn(session: Session, onlyPath?: string): Found[] {
  const found = allPartsOf(session).flatMap((part) => {
    const isShown = onlyPath === undefined ? () => true : showsFile(part.resolution, onlyPath);
    const findings = checkWhere(part.resolution, (path) => isShown(path) && part.owns(path));
    return findings.map((finding) => ({ finding, part }));
  });
  return mergeAcrossHosts(found);
}

/** Sentences that name what was not checked, or not for one host alone. */
export function noticesOf({ survey, situation }: Session): string[] {
  const { usage } = survey;
  return [
    ...describePassedOver([
      ...survey.passedOver,
      ...leftUnchecked(survey, situation.files, () => true),
    ]),
    ...(hostsThatJudge(usage).includes(situation.host) ? describeOrphans(usage) : []),
  ];
}
