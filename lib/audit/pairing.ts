// Tells what in an earlier state of a project corresponds to what in it now.

import { isUnread, mayRun } from './holders';
import { folderOfPart, type Inspected, type Inspection } from './inspect';

export type Pair<Item> = [before: Item | undefined, after: Item | undefined];

/** Tries each key in turn on what is still alone. An empty key matches nothing. */
function pairedBy<Item>(
  before: readonly Item[],
  after: readonly Item[],
  keys: readonly ((item: Item) => string)[],
): Pair<Item>[] {
  const left = new Set(before);
  const partners = new Map<Item, Item>();
  for (const keyOf of keys) {
    const byKey = new Map(Array.from(left, (item) => [keyOf(item), item]));
    byKey.delete('');
    for (const item of after.filter((one) => !partners.has(one))) {
      const partner = byKey.get(keyOf(item));
      if (partner && left.delete(partner)) partners.set(item, partner);
    }
  }
  return [
    ...after.map((item): Pair<Item> => [partners.get(item), item]),
    ...Array.from(left, (item): Pair<Item> => [item, undefined]),
  ];
}

function inEffect({ holders }: Inspection): Inspected[] {
  return holders.filter(
    ({ definition, autoruns }) => mayRun(definition) || isUnread(definition) || autoruns.length > 0,
  );
}

/** A name is what a call reaches, so it comes first. What is renamed keeps its file, or else its text. */
export function pairedHolders(before: Inspection, after: Inspection): Pair<Inspected>[] {
  return pairedBy(inEffect(before), inEffect(after), [
    ({ definition: { kind, identity, path } }) => `${kind} ${identity} ${path}`,
    ({ definition: { kind, identity } }) => `${kind} ${identity}`,
    ({ definition: { path } }) => path,
    ({ definition: { kind, body, filePath } }) => (filePath && body ? `${kind} ${body}` : ''),
  ]);
}

/** A plugin or a collection that has moved still holds the same names. */
export function pairedInspections(
  before: readonly Inspection[],
  after: readonly Inspection[],
): Pair<Inspection>[] {
  const sortOf = ({ part: { situation, collection } }: Inspection): string =>
    `${situation.host.id} ${collection?.type}`;
  const namesIn = ({ part, holders }: Inspection): string =>
    holders
      .flatMap(({ definition }) =>
        definition.filePath && part.owns(definition.path) ? definition.name : [],
      )
      .sort()
      .join();
  return pairedBy(before, after, [
    (one) => `${sortOf(one)} ${folderOfPart(one.part)}`,
    (one) => (one.part.collection && namesIn(one) ? `${sortOf(one)} ${namesIn(one)}` : ''),
  ]);
}
