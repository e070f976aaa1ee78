// Decides which host judges which files.
import { hostById } from '../hosts/registry';
import { ABOVE_PROJECT, type Collection, namesItsHost } from '../resolve/collections';
import { hostsInUse, ownersOf } from '../resolve/hosts-in-use';
import { asIfInstalled } from '../resolve/installation';
import { knownLocations } from '../resolve/known-folders';
import { placeIn } from '../resolve/place';
import { type Situation, situationOf } from '../resolve/situation';
import { CONFIG_FILE } from '../workspace/config-file';
import type { DiskFiles } from '../workspace/files';
import type { Survey } from './survey';

/** One host looking at some of the files. */
export interface Subject {
  situation: Situation;
  /** Set for a plugin or a bare collection, which is judged alone and as if installed. */
  collection: Collection | null;
  /** Whether this is the subject that reports on a path. */
  owns(path: string): boolean;
}

export interface HostChoice {
  /** Left out, each host judges the files in its own folders. */
  host?: string;
  options?: unknown;
  isReported(path: string): boolean;
  projectName?: string;
}

function hostedSubjects(files: DiskFiles, { relevant }: Survey, choice: HostChoice): Subject[] {
  const paths = [...relevant.keys()];
  const hosts = choice.host ? [hostById(choice.host)] : hostsInUse(paths.filter(choice.isReported));
  const owners = choice.host ? null : ownersOf(paths);
  return hosts.map((host) => ({
    situation: situationOf(host.id, choice.options, files),
    collection: null,
    owns: (path) => choice.isReported(path) && (owners?.get(path) ?? host) === host,
  }));
}

export function installedSituation(
  files: DiskFiles,
  collections: readonly [Collection, ...Collection[]],
  { host, options, projectName }: Omit<HostChoice, 'isReported'>,
  isAlone: boolean,
): Situation {
  const situation = situationOf(host ?? collections[0].host.id, options, files);
  const isHostGuessed = host === undefined && !collections.every(namesItsHost);
  return asIfInstalled(situation, collections, { isAlone, isHostGuessed, projectName });
}

/** Each file has one subject at most, except instruction files, which every host may read. */
export function subjectsOf(files: DiskFiles, survey: Survey, choice: HostChoice): Subject[] {
  const passed = survey.passedOver.map(({ path }) => path);
  const installed = new Set(survey.collections.flatMap(({ paths }) => paths));
  const isReported = (path: string): boolean =>
    choice.isReported(path) &&
    !installed.has(path) &&
    (survey.relevant.has(path) || !passed.some((folder) => path.startsWith(folder)));

  const subjects = [
    ...hostedSubjects(files, survey, { ...choice, isReported }),
    ...survey.collections.map((collection): Subject => {
      const paths = new Set(collection.paths);
      const situation = installedSituation(files, [collection], choice, true);
      return { situation, collection, owns: (path) => paths.has(path) };
    }),
  ];
  return subjects.map((subject, index) => ({
    ...subject,
    owns: (path) => (path === CONFIG_FILE ? index === 0 && isReported(path) : subject.owns(path)),
  }));
}

/** The roots of a collection that is the project itself, and not something kept inside it. */
const PROJECT_ROOTS = new Set([ABOVE_PROJECT, '', 'agents', 'skills']);
const KNOWN = knownLocations();

function isInNestedHostFolder(path: string): boolean {
  const [own, ...nested] = path.split('/').map((_, index, names) => names.slice(index).join('/'));
  const isInHostFolder = (rest = ''): boolean => KNOWN.some((location) => placeIn(location, rest));
  return !isInHostFolder(own) && nested.some(isInHostFolder);
}

/**
 * Whether fixing a whole project takes in this file. What is kept further down may be a test's
 * fixture or someone else's work, and is fixed only when it is named.
 */
export function isFixedUnnamed(
  { collection }: Pick<Subject, 'collection'>,
  path: string,
  { hasHosted }: Survey,
): boolean {
  if (!collection) return !isInNestedHostFolder(path);
  const isWholePlugin = collection.type === 'plugin' && collection.root === '';
  return isWholePlugin || (PROJECT_ROOTS.has(collection.root) && !hasHosted);
}
