import { relevantPaths } from '../../resolve/relevance';
import type { Resolution } from '../../resolve/resolve';
import { UsageError } from '../../util/usage-error';
import { type FileChange, type Files, textAt, toBytes, withChanges } from '../../workspace/files';
import { LIMITS } from '../../workspace/limits';
import { MOCK_PROJECTS } from '../../workspace/mock-projects';
import { isInHome } from '../../workspace/paths';
import { credentialsIn } from './credentials';
import { foldMocks, loadMockProjects } from './mocks';
import type { Case } from './payload';
import { type Item, type Prepared, withOnly } from './prepared';
import { linkTo } from './write';

function projectDefinitions(files: Files, { definitions }: Resolution): Set<string> {
  const forAnyHost = [...relevantPaths([...files.keys()])]
    .filter(([, relevance]) => relevance === 'definition' || relevance === 'config')
    .map(([path]) => path);
  const forThisHost = definitions
    .filter(({ path }) => !isInHome(path))
    .flatMap(({ filePath }) => filePath ?? []);
  // A link within the project holds only a path, and definitions may be reached through it.
  const innerLinks = [...files]
    .filter(([, file]) => file.type === 'link' && !/^~?\//.test(file.target))
    .map(([path]) => path);
  return new Set([...forAnyHost, ...forThisHost, ...innerLinks].filter((path) => !isInHome(path)));
}

function credentialsOf({
  files,
  options,
  scenario,
  simulation,
}: Case['workspace']): Prepared['credentials'] {
  const texts: [where: string, text: string | null][] = [
    ...Array.from(files.keys(), (path): [string, string | null] => [path, textAt(files, path)]),
    ['the scenario', scenario],
    ['the what-if or the call', JSON.stringify(simulation ?? {})],
    ['the options', JSON.stringify(options)],
  ];
  return texts.flatMap(([where, text]) =>
    credentialsIn(text ?? '').map((credential) => ({ ...credential, where })),
  );
}

function earlierPathOf(path: string): string {
  return `${path} (earlier)`;
}

/** An earlier version has a tick of its own. It may come from a disk, so only a definition's starts ticked. */
function earlierItems(
  toEarlier: readonly FileChange[],
  items: readonly Item[],
  choices: ReadonlyMap<string, boolean>,
): Item[] {
  const byPath = new Map(items.map((item) => [item.path, item]));
  const relevant = relevantPaths(toEarlier.map(({ path }) => path));
  return toEarlier.flatMap(({ path: ownPath, content }) => {
    if (!content) return [];
    const path = earlierPathOf(ownPath);
    const isDefinition = relevant.get(ownPath) === 'definition' && !isInHome(ownPath);
    const isPrivate = !isDefinition || byPath.get(ownPath)?.isIncluded === false;
    return {
      path,
      size: toBytes(content).length,
      isPrivate,
      isIncluded: choices.get(path) ?? !isPrivate,
    };
  });
}

function linkWithinLimit(shared: Case, mockProjects: ReadonlyMap<string, Files>): string | null {
  try {
    return linkTo(shared, mockProjects);
  } catch (error) {
    if (error instanceof UsageError) return null;
    throw error;
  }
}

/** `choices` says, by path, where the user has ticked a file in or out against its default. */
export async function prepareLink(
  { workspace, view, audit }: Case,
  resolution: Resolution,
  choices: ReadonlyMap<string, boolean>,
): Promise<Prepared> {
  const mockProjects = await loadMockProjects();
  const { files: own, mocks } = foldMocks(workspace.files, mockProjects);
  const definitions = projectDefinitions(own, resolution);
  const items = Array.from(own, ([path, file]): Item => {
    const isPrivate = workspace.fromDisk.has(path) && !definitions.has(path);
    return {
      path,
      size: toBytes(file).length,
      isPrivate,
      isIncluded: choices.get(path) ?? !isPrivate,
    };
  }).sort((left, right) => Number(right.isPrivate) - Number(left.isPrivate));

  const earlier = earlierItems(audit?.toEarlier ?? [], items, choices);
  const carried = new Set(earlier.flatMap(({ path, isIncluded }) => (isIncluded ? path : [])));
  const kept = withOnly(workspace, items);
  const toEarlier = (audit?.toEarlier ?? []).filter(({ path, content }) =>
    content ? carried.has(earlierPathOf(path)) : kept.files.has(path),
  );
  const shared = { view, workspace: kept, audit: audit && { ...audit, toEarlier } };
  const size = items.reduce((sum, item) => sum + (item.isIncluded ? item.size : 0), 0);
  const used = MOCK_PROJECTS.filter((project) => mocks.some(([id]) => id === project.id));
  return {
    link: size > LIMITS.linkBytes ? null : linkWithinLimit(shared, mockProjects),
    items: [...items, ...earlier],
    mockTitles: used.map(({ title }) => title),
    credentials: credentialsOf({
      ...shared.workspace,
      files: withChanges(
        foldMocks(kept.files, mockProjects).files,
        toEarlier.map(({ path, content }) => ({ path: earlierPathOf(path), content })),
      ),
    }),
  };
}
