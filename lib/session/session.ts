// A whole workspace as one host sees it, kept current as its files are edited.

import { checkWhere } from '../check/check';
import type { Finding } from '../check/finding';
import { asIfInstalled } from '../resolve/installation';
import { type Resolution, resolve, resolveAfterEdit } from '../resolve/resolve';
import type { Situation } from '../resolve/situation';
import { searchedFolders } from '../resolve/situation';
import type { DiskFiles } from '../workspace/files';
import { type Subject, subjectsOf } from './subjects';
import { listingOf, type Survey, surveyOf, WHOLE_PROJECT } from './survey';

export interface Part extends Subject {
  resolution: Resolution;
}

/** As a resolution, it is what a call can reach: the project, with its plugins installed. */
export interface Session extends Resolution {
  survey: Survey;
  /** The project's own files, then each package and collection on its own. Findings come from these. */
  parts: readonly [Part, ...Part[]];
}

export interface Found {
  finding: Finding;
  part: Part;
}

export function sessionOf(situation: Situation): Session {
  const { host, options, files } = situation;
  const extraFolders = searchedFolders(situation);
  const survey = surveyOf(listingOf(files), { ...WHOLE_PROJECT, extraFolders });
  const subjects = subjectsOf(files, survey, { host: host.id, options, isReported: () => true });
  const parts = subjects.map((subject) => ({
    ...subject,
    resolution: resolve(subject.situation),
  })) as [Part, ...Part[]];

  // Beside a host's own folders, a bare collection is more likely a copy or a test's fixture.
  const installed = survey.collections.filter(({ type }) => type === 'plugin' || !survey.hasHosted);
  const resolution =
    installed.length === 0
      ? parts[0].resolution
      : resolve(asIfInstalled(situation, installed, { isAlone: false, isHostGuessed: false }));
  return { ...resolution, survey, parts };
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
  const affected = new Set(previous.parts.filter(reads));
  if (affected.size === 0 || files.get(path)?.type !== 'text') return null;

  const parts = previous.parts.map((part) =>
    affected.has(part)
      ? { ...part, resolution: resolveAfterEdit(part.resolution, files, path) }
      : part,
  ) as [Part, ...Part[]];
  const isOnePart = !previous.situation.installation && affected.has(previous.parts[0]);
  const resolution = isOnePart ? parts[0].resolution : resolveAfterEdit(previous, files, path);
  return { ...resolution, survey: previous.survey, parts };
}

/** The part that judges a path; the project's for one that nothing judges. */
export function partFor({ parts }: Session, path: string): Part {
  return parts.find(({ owns }) => owns(path)) ?? parts[0];
}

export function findingsIn({ parts }: Session): Found[] {
  return parts.flatMap((part) =>
    checkWhere(part.resolution, part.owns).map((finding) => ({ finding, part })),
  );
}
