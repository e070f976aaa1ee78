import { join } from 'pathe';
import type { Kind } from '../model/declaration';
import type { FileChange } from '../workspace/files';
import { folderOf } from '../workspace/paths';

export interface FieldReport {
  key: string;
  fate: 'kept' | 'translated' | 'dropped';
  /** What it became, or why it could not be kept. Text in backticks is code. */
  note: string;
}

interface Source {
  path: string;
  kind: Kind;
  name: string;
}

export interface Converted extends Source {
  ok: true;
  targetPath: string;
  text: string;
  /** Its errors on the source host. A conversion keeps what the file does, not what was meant. */
  errors: string[];
  /** What it can do on the target and could not before, as sentences. These lead a report. */
  gains: string[];
  /** What it could do and no longer can. */
  losses: string[];
  fields: FieldReport[];
  /** The new file and copies of a skill's supporting files. The originals stay. */
  changes: FileChange[];
}

export interface NotConverted extends Source {
  ok: false;
  reason: string;
  /** Set when it was refused for what it would gain, so that `anyway` converts it. */
  wouldGain?: boolean;
}

export type Conversion = Converted | NotConverted;

/** Thrown inside a conversion that cannot be made safely. */
export class Unconvertible extends Error {}

/** Thrown where the target cannot express one of its restrictions. */
export class WouldGain extends Unconvertible {}

export interface ConversionChoice {
  /** Picks the definitions, by path. */
  isWanted?(path: string): boolean;
  /** Converts even where the target cannot express a restriction, and reports the gain. */
  anyway?: boolean;
}

/** The file that one of a conversion's new files is made from. */
export function originalOf({ path, targetPath }: Converted, copy: string): string {
  if (copy === targetPath) return path;
  return join(folderOf(path), copy.slice(folderOf(targetPath).length + 1));
}
