import type { DiskFiles } from '../../workspace/files';
import { ruling } from '../evidence';
import { firstOnly, type InstructionFile, instructionsAt } from '../instructions';
import { homeFolder, type Options } from './options';

export const INSTRUCTIONS_LENGTH = 20_000;

const OWN_FILE = '.neox/INSTRUCTIONS.md';
const ROOT_FILES = ['NEOX.md', 'AGENTS.md', '.cursorrules', 'CLAUDE.md'];
const CUT = ruling('source', 'All instructions together are cut at 20,000 characters.');

export const instructionGlobs = [OWN_FILE, ...ROOT_FILES, '~/.neox{,-open}/INSTRUCTIONS.md'];

export function instructions(files: DiskFiles, options: Options): InstructionFile[] {
  let room = INSTRUCTIONS_LENGTH;
  return [
    ...instructionsAt(files, [OWN_FILE], 'source'),
    ...firstOnly(instructionsAt(files, ROOT_FILES, 'source'), 'source'),
    ...instructionsAt(files, [`${homeFolder(options)}/INSTRUCTIONS.md`], 'source'),
  ].map((file) => {
    const text = file.text.slice(0, room);
    room -= text.length;
    return text === file.text ? file : { ...file, text, loss: CUT };
  });
}
