// The Agent Skills format's rules for a name.

import type { Entry } from '../../formats/frontmatter/entries';
import { baseName, folderOf } from '../../workspace/paths';
import { entryWithKey, type FileContext, isCommand } from './context';

const LONGEST_NAME = 64;

export interface SkillName {
  entry: Entry;
  /** Both are trimmed and NFKC-normalised, as the format compares them. */
  name: string;
  folder: string;
}

export function skillNameOf(file: FileContext): SkillName | null {
  const entry = file.kind === 'skill' && !isCommand(file) ? entryWithKey(file, 'name') : undefined;
  if (typeof entry?.value !== 'string' || entry.value.trim() === '') return null;
  const folder = baseName(folderOf(file.source.path)).normalize('NFKC');
  if (folder === '') return null;
  return { entry, name: entry.value.trim().normalize('NFKC'), folder };
}

export function faultsInName(name: string): string[] {
  return [
    [...name].length > LONGEST_NAME && `is longer than ${LONGEST_NAME} characters`,
    name !== name.toLowerCase() && 'has capital letters',
    /^-|-$/.test(name) && 'starts or ends with a hyphen',
    name.includes('--') && 'has two hyphens in a row',
    /[^\p{L}\p{N}-]/u.test(name) && 'has characters other than letters, digits and hyphens',
  ].filter((fault) => fault !== false);
}

/** The nearest name that keeps the rules; null when there is none. */
export function correctedName(name: string): string | null {
  const words = name.toLowerCase().split(/[^\p{L}\p{N}\p{M}]+/u);
  const corrected = words.filter((word) => word !== '').join('-');
  return corrected !== '' && faultsInName(corrected).length === 0 ? corrected : null;
}
