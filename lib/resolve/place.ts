import { type FolderLocation, SKILL_FILE } from '../hosts/location';
import { extensionOf } from '../workspace/paths';

/** A path that lies under a location's root. */
export interface Placement {
  location: FolderLocation;
  /** The root, with any wildcard filled in. */
  root: string;
  /** The rest of the path, by segment. */
  rest: string[];
}

const patterns = new Map<string, RegExp>();

function segmentPattern(segment: string, isLoose: boolean): string {
  if (segment === '**') return '(?!~/|/).+?';
  if (segment === '*') return '[^/]+';
  const literal = segment.replace(/[^\w-]/g, '\\$&');
  return isLoose && segment.endsWith('s') ? `${literal}?` : literal;
}

/** A loose pattern also takes another letter case, a singular, and a copy in a sub-folder. */
function patternFor(root: string, isLoose: boolean): RegExp {
  const key = `${isLoose} ${root}`;
  let pattern = patterns.get(key);
  if (!pattern) {
    const segments = root.split('/').map((segment) => segmentPattern(segment, isLoose));
    const above = isLoose ? '(?:.+?/)??' : '';
    pattern = new RegExp(`^${above}${segments.join('/')}(?=/)`, isLoose ? 'is' : 's');
    patterns.set(key, pattern);
  }
  return pattern;
}

export function placeIn(location: FolderLocation, path: string, isLoose = false): Placement | null {
  const root = patternFor(location.root, isLoose).exec(path)?.[0];
  return root === undefined
    ? null
    : { location, root, rest: path.slice(root.length + 1).split('/') };
}

/** Whether the file has the depth and the name that the location asks for. */
export function isHit({ location, rest }: Placement): boolean {
  const name = rest.at(-1) ?? '';
  if (location.layout === 'folders') return rest.length === 2 && name === SKILL_FILE;
  if (location.layout === 'flat' && rest.length > 1) return false;
  return location.extensions.includes(extensionOf(name)) && (location.only?.includes(name) ?? true);
}

/** The strongest location that loads this path. */
export function findHit(locations: readonly FolderLocation[], path: string): Placement | null {
  for (const location of locations) {
    const placement = placeIn(location, path);
    if (placement && isHit(placement)) return placement;
  }
  return null;
}
