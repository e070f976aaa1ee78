import { type InstructionFile, instructionsAt } from '../../model/instructions';
import type { DiskFiles } from '../../workspace/files';
import { comparePaths, folderOf } from '../../workspace/paths';
import { projectPrefix } from './locations';
import type { Options } from './options';

const PERSONAL = '~/.vixl';

export const instructionGlobs = [PERSONAL, '**/.vixl'].flatMap((folder) => [
  `${folder}/AGENTS.md`,
  `${folder}/rules/*.{md,mdc}`,
]);

export function instructions(files: DiskFiles, options: Options): InstructionFile[] {
  const project = options.homeChat ? [] : [`${projectPrefix(options, files)}.vixl`];
  return [PERSONAL, ...project].flatMap((folder) => {
    const rules = [...files.keys()]
      .filter((path) => folderOf(path) === `${folder}/rules` && /\.mdc?$/.test(path))
      .sort(comparePaths);
    return instructionsAt(files, [`${folder}/AGENTS.md`, ...rules], 'documented');
  });
}
