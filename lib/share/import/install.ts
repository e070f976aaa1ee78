// Definitions that lie in no host's folder are put where a host would load them.
import { entriesOf, headerLines } from '../../assist/header-lines';
import { recognise } from '../../assist/recognise';
import type { Host, HostOptions } from '../../hosts/host';
import { isSkillFileName, nameFromPath, SKILL_FILE } from '../../hosts/location';
import { type Collection, collectionsIn, mount } from '../../resolve/mount';
import { isMarkdown } from '../../resolve/place';
import { extensionOf, HOME } from '../../workspace/paths';

/** The Markdown among the strays, by path. */
type Texts = ReadonlyMap<string, string>;

const FILES_THAT_VOTE = 40;

function hasAgentKeys(text: string): boolean {
  const keys = entriesOf(headerLines(text)).map(({ key }) => key);
  return keys.includes('name') && keys.includes('description');
}

/** A Markdown file that was picked on its own is meant as a definition, whatever it holds. */
export function collectionsAmong(strays: string[], texts: Texts, isLoose: boolean): Collection[] {
  return collectionsIn(strays, (path) => isLoose || hasAgentKeys(texts.get(path) ?? ''));
}

/** The host that most of the files were written for. `usual` wins where nothing points elsewhere. */
export function likeliestHost(
  collections: readonly Collection[],
  texts: Texts,
  usual: Host,
): string {
  const plugin = collections.find(({ type }) => type === 'plugin');
  if (plugin) return plugin.host.id;
  const voters = collections.flatMap(({ type, paths }) =>
    paths.filter(type === 'skill' ? isSkillFileName : isMarkdown),
  );
  const step = Math.ceil(voters.length / FILES_THAT_VOTE);
  const votes = new Map([[usual.id, 0]]);
  for (const path of voters.filter((_, index) => index % step === 0)) {
    const kind = isSkillFileName(path) ? 'skill' : 'agent';
    const { hostId } = recognise(usual, texts.get(path) ?? '', { kind });
    votes.set(hostId, (votes.get(hostId) ?? 0) + 1);
  }
  return [...votes].reduce((leader, next) => (next[1] > leader[1] ? next : leader))[0];
}

/** A skill picked without its folder is given one, after its `name`. */
export function looseSkillFolder(host: Host, texts: Texts): string {
  return nameFromPath(recognise(host, texts.get(SKILL_FILE) ?? '', { kind: 'skill' }).path);
}

/** What moves as one when two collections want the same place: a skill's folder, or else a file. */
function unitOf(path: string): string {
  return /^.*?skills\/[^/]+(?=\/)/.exec(path)?.[0] ?? path;
}

function numbered(path: string, copy: number): string {
  if (copy === 1) return path;
  const unit = unitOf(path);
  const end = unit === path ? path.length - extensionOf(path).length : unit.length;
  return `${path.slice(0, end)}-${copy}${path.slice(end)}`;
}

function mergeOptions(earlier: HostOptions, later: HostOptions): HostOptions {
  const merged = Object.entries(later).map(([key, value]) => {
    const isMap = typeof value === 'object' && !Array.isArray(value);
    return [key, isMap ? { ...(earlier[key] as object), ...value } : value];
  });
  return { ...earlier, ...Object.fromEntries(merged) };
}

export interface Installation {
  /** Each file's new path, by its old one. No two get the same. */
  paths: Map<string, string>;
  options: HostOptions;
  /** How many definitions got a number because their path was taken. */
  renumbered: number;
}

interface Place {
  host: Host;
  /** The options that are set already. */
  options: HostOptions;
  projectName: string;
  isHome: boolean;
}

export function install(collections: readonly Collection[], place: Place): Installation {
  const paths = new Map<string, string>();
  const owners = new Map<string, Collection>();
  const renumbered = new Set<string>();
  let { options } = place;
  for (const collection of collections) {
    const mounted = mount(place.host, collection, place.projectName);
    const prefix = place.isHome && collection.type !== 'plugin' ? HOME : '';
    options = mergeOptions(options, mounted.options);
    for (const [from, wanted] of mounted.paths) {
      let copy = 1;
      while ((owners.get(unitOf(numbered(wanted, copy))) ?? collection) !== collection) copy++;
      const path = numbered(wanted, copy);
      owners.set(unitOf(path), collection);
      if (copy > 1) renumbered.add(unitOf(path));
      paths.set(from, prefix + path);
    }
  }
  return { paths, options, renumbered: renumbered.size };
}
