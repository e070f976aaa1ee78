import { cwdPrefixes } from '../../model/common';
import { ruling } from '../../model/evidence';
import { firstOnly, type InstructionFile, instructionsAt } from '../../model/instructions';
import type { DiskFiles } from '../../workspace/files';
import { homeFolder, type Options } from './options';

export const INSTRUCTIONS_LENGTH = 20_000;

const MOST_PARENTS = 5;
const OWN_FILE = '.neox/INSTRUCTIONS.md';
const ROOT_FILES = ['NEOX.md', 'AGENTS.md', '.cursorrules', 'CLAUDE.md'];
const CUT = ruling('source', 'All instructions together are cut at 20,000 characters.');

export const instructionGlobs = [
  ...[OWN_FILE, ...ROOT_FILES].map((name) => `**/${name}`),
  '~/.neox{,-open}/INSTRUCTIONS.md',
];

export function instructions(files: DiskFiles, options: Options): InstructionFile[] {
  let room = INSTRUCTIONS_LENGTH;
  const [cwd, ...parents] = cwdPrefixes(options.cwd);
  const firstIn = (folder: string | undefined, names: string[]): InstructionFile[] =>
    firstOnly(instructionsAt(files, names, 'source', folder), 'source');
  return [
    ...firstIn(cwd, [OWN_FILE]),
    ...firstIn(cwd, ROOT_FILES),
    ...parents
      .slice(0, MOST_PARENTS)
      .flatMap((folder) => firstIn(folder, [OWN_FILE, ...ROOT_FILES])),
    ...instructionsAt(files, [`${homeFolder(options)}/INSTRUCTIONS.md`], 'source'),
  ].map((file) => {
    const text = file.text.slice(0, room);
    room -= text.length;
    return text === file.text ? file : { ...file, text, loss: CUT };
  });
}
