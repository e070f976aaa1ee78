import type { Declaration } from '../model/declaration';
import { comparable } from '../model/declaration';
import type { Definition } from '../model/definition';
import { isFolder } from '../model/location';
import type { DiskFiles } from '../workspace/files';
import { installedPathOf } from './installation';
import { findHit } from './place';
import { fileReader, whyNotRead } from './read-file';
import type { Resolution } from './resolution';

/** All of a declaration that a step of ranking may look at. */
function rankingKeyOf(declaration: Declaration): string {
  const { name, identity, refusal, dormancy, hiddenFromUser, hiddenFromModel, traits } =
    declaration;
  const lends = [declaration.model !== null, declaration.description !== ''];
  return comparable([
    name,
    identity,
    refusal,
    dormancy,
    hiddenFromUser,
    hiddenFromModel,
    traits,
    lends,
  ]);
}

/**
 * The resolution with one file's new text, where `files` differ in that alone. Null when the edit
 * could change which definition wins, as a new name can.
 */
export function patched(previous: Resolution, files: DiskFiles, path: string): Resolution | null {
  const { situation, locations, definitions, catalog } = previous;
  const [old, second] = definitions.filter(({ filePath }) => filePath === path);
  const placement = findHit(locations.filter(isFolder), installedPathOf(situation, path));
  if (!placement || second || old?.path !== path) return null;
  const isMerged = ({ reason, identity, merged }: Definition): boolean =>
    (reason.cause === 'merged' && identity === old.identity) ||
    (merged?.some((field) => field.path === path) ?? false);
  if (old.merged || definitions.some(isMerged)) return null;

  const read = fileReader(situation);
  const [before, after] = [situation.files.get(path), files.get(path)].map((content) => {
    if (content?.type !== 'text') return null;
    const file = { path: old.readAt, filePath: path, content, link: null };
    return whyNotRead(file) ? null : read(file, content, placement);
  });
  if (!before || !after || rankingKeyOf(before) !== rankingKeyOf(after)) return null;

  const { name, hiddenFromUser, hiddenFromModel } = old;
  const definition: Definition = { ...old, ...after, name, hiddenFromUser, hiddenFromModel };
  const swapped = (list: Definition[]): Definition[] =>
    list.map((entry) => (entry === old ? definition : entry));
  return {
    ...previous,
    situation: { ...situation, files },
    definitions: swapped(definitions),
    catalog: { ...catalog, [old.kind]: swapped(catalog[old.kind]) },
  };
}
