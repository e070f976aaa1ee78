// Which host an import is for, and where files go that have no place of their own in the project.
import { recognise } from '../assist/recognise';
import type { Host } from '../model/host';
import { isSkillFileName } from '../model/location';
import type { Collection } from '../resolve/collections';
import { asIfInstalled } from '../resolve/installation';
import { isMarkdown } from '../resolve/place';
import { situationOf } from '../resolve/situation';
import { type Files, textAt } from '../workspace/files';

const FILES_THAT_VOTE = 40;

/** The host that most of the files were written for. `usual` wins where nothing points elsewhere. */
export function likeliestHost(
  collections: readonly Collection[],
  texts: Files,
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
    const { hostId } = recognise(usual, textAt(texts, path) ?? '', { kind });
    votes.set(hostId, (votes.get(hostId) ?? 0) + 1);
  }
  return [...votes].reduce((leader, next) => (next[1] > leader[1] ? next : leader))[0];
}

/**
 * Each file's path in the host's own folder, by its path now. A plugin stays where it is, and so
 * does a collection that would take the place of another.
 */
export function placesFor(
  collections: readonly Collection[],
  texts: Files,
  hostId: string,
): Map<string, string> {
  const situation = situationOf(hostId, {}, texts);
  const terms = { isAlone: true, isHostGuessed: false };
  const places = new Map<string, string>();
  const taken = new Set<string>();
  for (const collection of collections.filter(({ type }) => type !== 'plugin')) {
    const paths = [...(asIfInstalled(situation, [collection], terms).installation?.paths ?? [])];
    if (paths.some(([, to]) => taken.has(to))) continue;
    for (const [from, to] of paths) {
      places.set(from, to);
      taken.add(to);
    }
  }
  return places;
}
