// Decides which host judges which files.

import { join } from 'pathe';
import type * as z from 'zod';
import { HOSTS, hostById } from '../hosts/registry';
import type { HostOptions } from '../model/call';
import { cwdPrefixes, folderPrefix } from '../model/common';
import type { Host } from '../model/host';
import { ABOVE_PROJECT, type Collection, namesItsHost } from '../resolve/collections';
import { hostsThatJudge } from '../resolve/hosts-in-use';
import { asIfInstalled } from '../resolve/installation';
import { packageOf } from '../resolve/known-folders';
import { placeIn } from '../resolve/place';
import type { Relevance } from '../resolve/relevance';
import { type Situation, searchedFolders, situationOf } from '../resolve/situation';
import { addToGroup } from '../util/groups';
import { CONFIG_FILE } from '../workspace/config-file';
import type { DiskFiles } from '../workspace/files';
import { isInHome, pathBelow } from '../workspace/paths';
import type { PassedOver, Survey } from './survey';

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
  /** Each host takes the keys that it knows, and those under its own id. */
  options?: unknown;
  /** The folder that the user named, from the project's root. */
  cwd?: string;
  isReported(path: string): boolean;
  projectName?: string;
  /** Set where the project lies on a disk: its absolute path, and a way to look there. */
  disk?: { projectPath: string; exists(path: string): boolean };
}

/** The options that are meant for one of several hosts: those under its id, and those it knows. */
function optionsFor(
  host: Host,
  { options, cwd, disk }: HostChoice,
  hosts: readonly Host[],
): HostOptions {
  const given: HostOptions = { ...(options as object) };
  const knows = (one: Host, key: string): boolean => key in (one.options as z.ZodObject).shape;
  const isOthers = (key: string): boolean =>
    HOSTS.some(({ id }) => id === key) ||
    (!knows(host, key) && hosts.some((one) => knows(one, key)));
  const shared = Object.entries(given).filter(([key]) => !isOthers(key));
  const place = disk && knows(host, 'projectPath') ? { projectPath: disk.projectPath } : {};
  const own: HostOptions = {
    ...place,
    ...Object.fromEntries(shared),
    ...(given[host.id] as object),
  };
  const isText = typeof (own.cwd ?? '') === 'string';
  return cwd && isText ? { ...own, cwd: join(cwd, own.cwd ?? '') } : own;
}

export function situationFor(
  host: Host,
  files: DiskFiles,
  choice: HostChoice,
  hosts: readonly Host[] = [],
): Situation {
  const situation = situationOf(host.id, optionsFor(host, choice, hosts), files);
  return { ...situation, exists: choice.disk?.exists };
}

/**
 * The session in the working directory, and one more for each package whose own definitions that
 * session does not load.
 */
function withPackages(base: Subject, paths: readonly string[]): Subject[] {
  const { situation } = base;
  const { choices } = situation;
  const cwd = folderPrefix(choices.cwd ?? '');
  const byPackage = new Map<string | null, string[]>();
  for (const path of paths) {
    const folder = packageOf(path);
    addToGroup(byPackage, folder === null ? null : folderPrefix(folder), path);
  }
  const loaded = searchedFolders(situation).filter(({ off }) => !off);

  const packages = [...byPackage].flatMap(([folder, inside]): Subject[] => {
    if (folder === null || folder === cwd) return [];
    const own = new Set(
      inside.filter((path) => base.owns(path) && !loaded.some((one) => placeIn(one, path))),
    );
    if (own.size === 0) return [];
    const there = { ...choices, cwd: folder.slice(0, -1) };
    const visible = [null, ...cwdPrefixes(folder)].flatMap((key) => byPackage.get(key) ?? []);
    const session = { ...situation, choices: there, options: there, visible };
    return [{ situation: session, collection: null, owns: (path) => own.has(path) }];
  });
  const taken = new Set(
    packages.flatMap(({ situation: { visible = [] }, owns }) => visible.filter(owns)),
  );
  return [{ ...base, owns: (path) => !taken.has(path) && base.owns(path) }, ...packages];
}

/** A named host that is not in use judges every file, since the user asks how it would fare. */
function isJudgeOf(host: Host, { usage }: Survey, choice: HostChoice): (path: string) => boolean {
  if (choice.host && !usage.hosts.includes(host)) return () => true;
  return (path) => {
    const judges = usage.judges.get(path);
    return (
      !judges ||
      judges.includes(host) ||
      (choice.host !== undefined && judges.length === 0 && isInHome(path))
    );
  };
}

function hostedSubjects(
  files: DiskFiles,
  survey: Survey,
  choice: HostChoice,
  hosts: readonly Host[],
  inUse: readonly Host[],
): Subject[] {
  const isHosted = ([, relevance]: [string, Relevance]): boolean => relevance !== 'instructions';
  const paths = [...survey.relevant].filter(isHosted).map(([path]) => path);
  return hosts.flatMap((host) => {
    const isJudge = isJudgeOf(host, survey, choice);
    const owns = (path: string): boolean => choice.isReported(path) && isJudge(path);
    const situation = {
      ...situationFor(host, files, choice, inUse),
      inUse: hostsThatJudge(survey.usage),
    };
    return withPackages({ situation, collection: null, owns }, paths);
  });
}

/** The files that were asked about and that no subject judges. */
export function leftToOthers({ usage }: Survey, choice: HostChoice): PassedOver[] {
  const host = choice.host === undefined ? undefined : hostById(choice.host);
  if (host && !usage.hosts.includes(host)) return [];
  return [...usage.judges].flatMap(([path, judges]): PassedOver[] => {
    if (
      !choice.isReported(path) ||
      isInHome(path) ||
      (host ? judges.includes(host) : judges.length > 0)
    )
      return [];
    return [{ path, why: judges.length > 0 ? 'other-host' : 'no-host-in-use' }];
  });
}

export function installedSituation(
  files: DiskFiles,
  collections: readonly [Collection, ...Collection[]],
  choice: HostChoice,
  isAlone: boolean,
  hosts?: readonly Host[],
): Situation {
  const host = choice.host ? hostById(choice.host) : collections[0].host;
  const isHostGuessed = choice.host === undefined && !collections.every(namesItsHost);
  const terms = { isAlone, isHostGuessed, projectName: choice.projectName };
  return asIfInstalled(situationFor(host, files, choice, hosts), collections, terms);
}

/** A file has one subject for each host in use that reads it. */
export function subjectsOf(files: DiskFiles, survey: Survey, choice: HostChoice): Subject[] {
  const passed = survey.passedOver.map(({ path }) => path);
  const installed = new Set(survey.collections.flatMap(({ paths }) => paths));
  const isReported = (path: string): boolean =>
    choice.isReported(path) &&
    !installed.has(path) &&
    (survey.relevant.has(path) || !passed.some((folder) => path.startsWith(folder)));

  const reported = [...survey.relevant.keys()].filter(isReported);
  const { usage } = survey;
  const isWanted = (host: Host): boolean =>
    reported.some((path) => usage.judges.get(path)?.includes(host) ?? usage.hosts.includes(host));
  const judges = HOSTS.filter((host) => hostsThatJudge(usage).includes(host));
  const hosts = choice.host ? [hostById(choice.host)] : judges.filter(isWanted);
  const inUse = choice.host ? hosts : [...hosts, ...survey.collections.map(({ host }) => host)];
  const subjects = [
    ...hostedSubjects(files, survey, { ...choice, isReported }, hosts, inUse),
    ...survey.collections.map((collection): Subject => {
      const paths = new Set(collection.paths);
      const situation = installedSituation(files, [collection], choice, true, inUse);
      return { situation, collection, owns: (path) => paths.has(path) };
    }),
  ];
  return subjects.map((subject, index) => ({
    ...subject,
    owns: (path) => (path === CONFIG_FILE ? index === 0 && isReported(path) : subject.owns(path)),
  }));
}

/** The subjects of the other hosts in use, where the situation's host is one of them. */
export function companionsOf(
  { host, files, choices: { cwd } }: Situation,
  survey: Survey,
): Subject[] {
  const judges = hostsThatJudge(survey.usage);
  if (judges.length < 2 || !judges.includes(host)) return [];
  return subjectsOf(files, survey, {
    options: { cwd },
    isReported: (path) => path !== CONFIG_FILE,
  }).filter(({ situation, collection }) => situation.host !== host && collection === null);
}

/** The roots of a collection that is the named folder itself, and not something kept inside it. */
const OWN_ROOTS = new Set([ABOVE_PROJECT, '', 'agents', 'skills']);

/**
 * Whether fixing a whole project takes in this subject's files. What is kept further down may be a
 * test's fixture or someone else's work, and is fixed only when it is named.
 */
export function isFixedUnnamed(
  { situation, collection }: Omit<Subject, 'owns'>,
  { hasHosted, cwd }: Survey,
): boolean {
  if (!collection) return situation.visible === undefined;
  const root = pathBelow(cwd, collection.root);
  return (collection.type === 'plugin' && root === '') || (OWN_ROOTS.has(root) && !hasHosted);
}
