import type { Ruling } from '../model/evidence';
import { ANY_DEPTH, type FolderLocation, isSkillFileName, SKILL_FILE } from '../model/location';
import { oncePer } from '../util/once-per';
import { baseName, extensionOf, folderOf, isInHome, pathBelow } from '../workspace/paths';

/** A path that lies under a location's root. */
export interface Placement {
  location: FolderLocation;
  /** The root, with any wildcard filled in. */
  root: string;
  /** The rest of the path, by segment. */
  rest: string[];
}

function segmentPattern(segment: string, isLoose: boolean): string {
  if (segment === '**') return '(?!~/|/).+?';
  if (segment === '*') return '[^/]+';
  const literal = segment.replace(/[^\w-]/g, '\\$&');
  return isLoose && segment.endsWith('s') ? `${literal}?` : literal;
}

/** A loose pattern also takes another letter case, a singular, and a copy in a sub-folder. */
function patternFor(root: string, isLoose: boolean): RegExp {
  const segments = root.split('/').map((segment) => segmentPattern(segment, isLoose));
  const above = isLoose ? '(?:.+?/)??' : '';
  return new RegExp(`^${above}${segments.join('/')}(?=/)`, isLoose ? 'is' : 's');
}

const patternsOf = oncePer(({ root }: FolderLocation) => ({
  exact: patternFor(root, false),
  loose: patternFor(root, true),
}));

function matchRoot(location: FolderLocation, path: string, isLoose: boolean): string | undefined {
  const { root } = location;
  if (isLoose && (root === '' || location.only)) return undefined;
  if (root === '') return isInHome(path) ? undefined : root;
  if (!isLoose && !root.includes('*')) {
    return path[root.length] === '/' && path.startsWith(root) ? root : undefined;
  }
  const known = patternsOf(location);
  return (isLoose ? known.loose : known.exact).exec(path)?.[0];
}

export function placeIn(location: FolderLocation, path: string, isLoose = false): Placement | null {
  const root = matchRoot(location, path, isLoose);
  if (root === undefined) return null;
  return { location, root, rest: pathBelow(root, path).split('/') };
}

/** How many folders may lie between a location's root and a definition's file. */
export function depthOf({ layout, depth }: FolderLocation): readonly [least: number, most: number] {
  if (layout === 'folders') return depth ?? [1, 1];
  return layout === 'flat' ? [0, 0] : ANY_DEPTH;
}

/** Why the search passes over this path; null when it does not. */
export function whyUnsearched({ location: { unsearched }, rest }: Placement): Ruling | null {
  return unsearched?.pattern.test(rest.join('/')) ? unsearched.ruling : null;
}

/** Whether the file has the depth and the name that the location asks for. */
function isHit(placement: Placement): boolean {
  const { location, rest } = placement;
  const name = rest.at(-1) ?? '';
  const [least, most] = depthOf(location);
  const hasName =
    location.layout === 'folders'
      ? name === SKILL_FILE
      : location.extensions.includes(extensionOf(name)) &&
        (location.only?.names.includes(name) ?? true);
  return hasName && rest.length > least && rest.length <= most + 1 && !whyUnsearched(placement);
}

/** The strongest location that loads this path. */
export function findHit(locations: readonly FolderLocation[], path: string): Placement | null {
  for (const location of locations) {
    const placement = placeIn(location, path);
    if (placement && isHit(placement)) return placement;
  }
  return null;
}

/** Whether the location loads this path, or would in a session that starts further down. */
export function isReadIn(location: FolderLocation, path: string): boolean {
  const placement = placeIn(location, path) ?? placeIn(location, path, true);
  return (
    placement !== null && `/${placement.root}`.endsWith(`/${location.root}`) && isHit(placement)
  );
}

/** The loose placement with the longest root, since one host's folder can lie inside another's. */
export function placeLoosely(locations: readonly FolderLocation[], path: string): Placement | null {
  let innermost: Placement | null = null;
  for (const location of locations) {
    const placement = placeIn(location, path, true);
    if (placement && placement.root.length > (innermost?.root.length ?? -1)) innermost = placement;
  }
  return innermost;
}

/** The folders that hold a skill file, under any spelling of its name. */
export function skillFoldersAmong(paths: readonly string[]): Set<string> {
  return new Set(paths.filter(isSkillFileName).map(folderOf));
}

/** Whether a folder between `root` and the file is a skill's. */
export function isInsideSkill(
  path: string,
  root: string,
  skillFolders: ReadonlySet<string>,
): boolean {
  for (let folder = folderOf(path); folder.length > root.length; folder = folderOf(folder)) {
    if (skillFolders.has(folder)) return true;
  }
  return false;
}

export function isMarkdown(path: string): boolean {
  return /\.(md|mdx|mdc|markdown|mdown|md\.txt)$/i.test(path);
}

export function isToml(path: string): boolean {
  return /\.toml$/i.test(path);
}

export function isNotes(path: string): boolean {
  return /^(readme|changelog|licen[cs]e|contributing)([._][\w.-]*)?$/i.test(baseName(path));
}

/** Whether its author may have meant the file as a definition, and not as supporting material. */
export function couldBeDefinition(
  path: string,
  placement: Placement,
  skillFolders: ReadonlySet<string>,
): boolean {
  const { location, root, rest } = placement;
  if (isHit(placement) || isSkillFileName(path)) return true;
  if (isInsideSkill(path, root, skillFolders)) return false;
  if (location.layout === 'folders') return isMarkdown(path) && rest.length <= 2;
  const isOtherText = /\.(txt|json|ya?ml|toml)$|^[^.]+$/i.test(baseName(path));
  return isMarkdown(path) || (rest.length === 1 && isOtherText);
}

function looseSegment(segment: string): string {
  return segment.toLowerCase().replace(/s$/, '');
}

/** Whether `folder` is on the way to one of these roots, or inside one. For guiding a walk. */
export function leadsToRoot(folder: string, roots: readonly string[]): boolean {
  const segments = folder.split('/').map(looseSegment);
  return roots.some((root) =>
    root
      .split('/', segments.length)
      .every((segment, index) => segment === '*' || looseSegment(segment) === segments[index]),
  );
}

/** A folder that could not be opened is listed with a final `/`. It may hide what a location holds. */
export function placeClosedFolder(
  locations: readonly FolderLocation[],
  path: string,
): Placement | null {
  if (!path.endsWith('/')) return null;
  const above = locations.filter(({ root }) => leadsToRoot(path.slice(0, -1), [root]));
  const location = above.find((candidate) => placeIn(candidate, path)) ?? above[0];
  return location ? { location, root: location.root, rest: [] } : null;
}

/** For a file that stands where a location's root, or a skill's folder in it, should be. */
export function placeAsFolder(
  locations: readonly FolderLocation[],
  path: string,
): Placement | null {
  const location = locations.find(({ root }) => root === path || folderOf(root) === path);
  return location
    ? { location, root: path, rest: [] }
    : findHit(locations, `${path}/${SKILL_FILE}`);
}

export function couldBeFolderLink(locations: readonly FolderLocation[], path: string): boolean {
  const isBare = !baseName(path).includes('.', 1) && !isNotes(path) && !/\/\.[^/]*$/.test(path);
  return isBare && placeAsFolder(locations, path) !== null;
}

/** By its name, a file that a model is not given as text. */
export function isMedia(path: string): boolean {
  return /\.(png|jpe?g|gif|webp|avif|ico|bmp|pdf|zip|gz|tgz|woff2?|[ot]tf|mp[34]|mov|webm|wav|docx|xlsx|pptx)$/i.test(
    path,
  );
}
