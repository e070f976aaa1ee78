import type { DiskFiles } from '../workspace/files';
import type { Declaration, Kind } from './declaration';
import type { Ruling } from './evidence';

/** Something that only this host shows of a workspace, such as a prompt or an API response. */
export interface HostOutput {
  title: string;
  about: Ruling;
  text: string;
}

/** The active definitions, in the order in which the host registers them. */
export type Catalog = Record<Kind, readonly (Declaration & { path: string })[]>;

export interface LoadedWorkspace<Options> {
  catalog: Catalog;
  files: DiskFiles;
  options: Options;
}

/** One skill in the list that the model is given. */
export interface ListLine {
  name: string;
  text: string;
  /** Set when the model is not even given its name. */
  isLeftOut?: boolean;
}

export interface FittedList {
  /** One for each line that was given, in the same order. */
  lines: ListLine[];
  why: Ruling;
}
