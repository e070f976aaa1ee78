import { cwdPrefixes } from '../../model/common';
import { type InstructionFile, instructionsAt, withImports } from '../../model/instructions';
import type { DiskFiles } from '../../workspace/files';
import { type Options, settingsOf } from './options';

const MOST_IMPORT_HOPS = 5;

export const instructionGlobs = ['**/GEMINI.md', '~/.gemini/GEMINI.md'];

export function instructions(files: DiskFiles, options: Options): InstructionFile[] {
  const { instructionNames } = settingsOf(options);
  const prefixes = ['~/.gemini/', ...(options.trusted ? cwdPrefixes(options.cwd).reverse() : [])];
  const paths = prefixes.flatMap((prefix) => instructionNames.map((name) => `${prefix}${name}`));
  return withImports(instructionsAt(files, paths, 'ran'), MOST_IMPORT_HOPS, (imported) =>
    instructionsAt(files, imported, 'ran'),
  );
}
