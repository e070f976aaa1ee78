import { join } from 'pathe';
import { cwdPrefixes } from '../../model/common';
import { ruling } from '../../model/evidence';
import { type InstructionFile, instructionsAt, passedOver } from '../../model/instructions';
import type { DiskFiles } from '../../workspace/files';
import { isInHome } from '../../workspace/paths';
import { isSwitchedOn, type Options, settingsOf } from './options';
import { USER_FOLDER } from './settings-files';

const NAMES = ['AGENTS.md', 'CLAUDE.md', 'CONTEXT.md'];
const PERSONAL = [`${USER_FOLDER}/AGENTS.md`, '~/.claude/CLAUDE.md'];

export const instructionGlobs = [...NAMES.map((name) => `**/${name}`), ...PERSONAL];

/** Every file of the first name that has one. The later names are there so that other tools' files serve. */
function firstKind(groups: readonly InstructionFile[][]): InstructionFile[] {
  const [first = [], ...others] = groups.filter((group) => group.length > 0);
  const loss = ruling('documented', `\`${first[0]?.path}\` is read instead.`);
  return [...first, ...others.flat().map((file) => passedOver(file, loss))];
}

export function instructions(files: DiskFiles, options: Options): InstructionFile[] {
  const isRead = (path: string): boolean =>
    !path.endsWith('CLAUDE.md') || !isSwitchedOn(options, 'DISABLE_CLAUDE_CODE');
  const found = (paths: readonly string[]): InstructionFile[] =>
    instructionsAt(files, paths.filter(isRead), 'ran');
  const inProject = (name: string): string[] =>
    cwdPrefixes(options.cwd).map((prefix) => `${prefix}${name}`);
  const named = settingsOf(options).instructionPaths.map((path) =>
    isInHome(path) ? path : join(options.cwd, path),
  );
  return [
    ...firstKind(PERSONAL.map((path) => found([path]))),
    ...firstKind(NAMES.map((name) => found(inProject(name)))),
    ...instructionsAt(files, named, 'source'),
  ];
}
