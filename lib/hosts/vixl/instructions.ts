import type { DiskFiles } from '../../workspace/files';
import { comparePaths, folderOf } from '../../workspace/paths';
import { type InstructionFile, instructionsAt } from '../instructions';
import type { Options } from './options';

const FOLDERS = ['~/.vixl', '.vixl'];

export const instructionGlobs = FOLDERS.flatMap((folder) => [
  `${folder}/AGENTS.md`,
  `${folder}/rules/*.{md,mdc}`,
]);

export function instructions(files: DiskFiles, { homeChat }: Options): InstructionFile[] {
  return (homeChat ? FOLDERS.slice(0, 1) : FOLDERS).flatMap((folder) => {
    const rules = [...files.keys()]
      .filter((path) => folderOf(path) === `${folder}/rules` && /\.mdc?$/.test(path))
      .sort(comparePaths);
    return instructionsAt(files, [`${folder}/AGENTS.md`, ...rules], 'documented');
  });
}
