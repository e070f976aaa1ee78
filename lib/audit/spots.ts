// Where in a file an audit's facts come from.

import { placerFor } from '../check/positions';
import { fieldAt, type Range } from '../formats/field';
import type { Definition } from '../model/definition';
import type { Origin, Ruling } from '../model/evidence';
import { isFolder } from '../model/location';
import type { Resolution } from '../resolve/resolution';
import { oncePer } from '../util/once-per';
import type { DiskFiles, TextFile } from '../workspace/files';
import { visibleAt } from '../workspace/links';

export interface Spot {
  /** The file that holds the text. */
  path: string;
  line: number;
  range: Range;
}

const placerOf = oncePer((file: TextFile) => placerFor(file.text));

export function spotAt(files: DiskFiles, origin: Pick<Origin, 'path'> & Partial<Origin>): Spot {
  const file = visibleAt(files, origin.path);
  const path = file?.filePath ?? origin.path;
  if (file?.content.type !== 'text') return { path, line: 1, range: { start: 0, end: 0 } };
  const { line, range } = placerOf(file.content)(origin.range);
  return { path, line, range };
}

/** The line that a ruling rests on, or else the definition's first. Null for a built-in's own. */
export function spotOfRuling(
  { situation, locations }: Resolution,
  { filePath, fields, locationId }: Definition,
  { origin, key }: Pick<Ruling, 'origin' | 'key'>,
): Spot | null {
  if (origin) return spotAt(situation.files, origin);
  const location = filePath === null ? locations.find(({ id }) => id === locationId) : undefined;
  const path = filePath ?? (location && !isFolder(location) ? location.file : undefined);
  if (path === undefined) return null;
  const field = key === undefined ? undefined : fieldAt(fields, key);
  const range = field && { start: field.keyRange.start, end: field.valueRange.end };
  return spotAt(situation.files, { path, range });
}
