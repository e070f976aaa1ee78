import type { PathGroup } from './path-group';

/** What an export has to know about the imports that filled a workspace. */
export interface ImportOrigin {
  /** The folder that held everything in the zip that was opened, with its slash; or empty. */
  zipWrapper: string;
  imports: readonly ImportRecord[];
}

export interface ImportRecord {
  name: string;
  notTaken: readonly PathGroup[];
}

/** A second import of one folder or zip takes the place of the first. */
export function withImport(origin: ImportOrigin | undefined, record: ImportRecord): ImportOrigin {
  const others = origin?.imports.filter(({ name }) => name !== record.name) ?? [];
  return { zipWrapper: origin?.zipWrapper ?? '', imports: [...others, record] };
}
