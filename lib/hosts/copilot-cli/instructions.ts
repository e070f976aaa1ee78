import { valueAt } from '../../formats/field';
import { yamlHeader } from '../../formats/frontmatter/yaml-header';
import { cwdPrefixes } from '../../model/common';
import { ruling } from '../../model/evidence';
import { type InstructionFile, instructionsAt, passedOver } from '../../model/instructions';
import { type DiskFiles, textFile } from '../../workspace/files';
import { comparePaths } from '../../workspace/paths';
import type { Options } from './options';

const FILES = ['.github/copilot-instructions.md', 'AGENTS.md', 'CLAUDE.md', 'GEMINI.md'];
const SCOPED_FILE = /^(~\/\.copilot|\.github)\/instructions\/.*\.instructions\.md$/;
const RULE_FILE = /^\.claude\/rules\/[^/]+\.md$/;

const ON_DEMAND = ruling('documented', 'With `applyTo`, the model is only told where to find it.');

export const instructionGlobs = [
  ...FILES.map((name) => `**/${name}`),
  '.github/instructions/**/*.instructions.md',
  '~/.copilot/copilot-instructions.md',
  '~/.copilot/instructions/**/*.instructions.md',
];

export function instructions(files: DiskFiles, { cwd }: Options): InstructionFile[] {
  const inProject = cwdPrefixes(cwd)
    .reverse()
    .flatMap((prefix) => FILES.map((name) => `${prefix}${name}`));
  const further = [...files.keys()].filter(
    (path) => SCOPED_FILE.test(path) || RULE_FILE.test(path),
  );
  const paths = ['~/.copilot/copilot-instructions.md', ...inProject, ...further.sort(comparePaths)];
  return instructionsAt(files, paths, 'ran').map((file) => {
    const scope =
      SCOPED_FILE.test(file.path) && valueAt(yamlHeader(textFile(file.text)).fields, 'applyTo');
    return scope && scope !== '**' ? { ...passedOver(file, ON_DEMAND), isOnDemand: true } : file;
  });
}
