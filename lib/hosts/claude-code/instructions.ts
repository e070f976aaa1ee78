import { valueAt } from '../../formats/field';
import { cwdPrefixes, folderPrefix } from '../../model/common';
import { ruling } from '../../model/evidence';
import {
  type InstructionFile,
  instructionsAt,
  passedOver,
  withImports,
} from '../../model/instructions';
import { type DiskFiles, textFile } from '../../workspace/files';
import { comparePaths } from '../../workspace/paths';
import { readHeader } from './header';
import type { Options } from './options';

const MOST_IMPORT_HOPS = 4;
const PROJECT_FILES = ['CLAUDE.md', '.claude/CLAUDE.md'];
const LOCAL_FILE = 'CLAUDE.local.md';

const FALLBACK_ONLY = ruling('documented', 'It is read only in a project with no `CLAUDE.md`.');
const ON_DEMAND = ruling('documented', 'With `paths`, it loads once a matching file is read.');

export const instructionGlobs = [
  '**/CLAUDE.md',
  '**/CLAUDE.local.md',
  '**/AGENTS.md',
  '**/.claude/rules/**/*.md',
  '~/.claude/CLAUDE.md',
  '~/.claude/rules/**/*.md',
];

function found(files: DiskFiles, paths: readonly string[]): InstructionFile[] {
  return instructionsAt(files, paths, 'ran').map((file) => ({
    ...file,
    text: file.text.replace(/^<!--[\s\S]*?(-->[ \t]*\r?\n?|$(?![\s\S]))/gm, ''),
  }));
}

function rulesIn(files: DiskFiles, folder: string): InstructionFile[] {
  const paths = [...files.keys()].filter((path) => path.startsWith(folder) && path.endsWith('.md'));
  return found(files, paths.sort(comparePaths)).map((rule) => {
    const isScoped = valueAt(readHeader(textFile(rule.text)).fields, 'paths') !== undefined;
    return isScoped ? { ...passedOver(rule, ON_DEMAND), isOnDemand: true } : rule;
  });
}

export function instructions(files: DiskFiles, options: Options): InstructionFile[] {
  const { managedDir } = options;
  const managed = managedDir === undefined ? [] : [`${folderPrefix(managedDir)}CLAUDE.md`];
  const prefixes = cwdPrefixes(options.cwd).reverse();
  const inEach = (...names: string[]): InstructionFile[] =>
    found(
      files,
      prefixes.flatMap((prefix) => names.map((name) => `${prefix}${name}`)),
    );
  const hasOwn = inEach(...PROJECT_FILES, LOCAL_FILE).length > 0;
  const fallback = inEach('AGENTS.md', '.claude/AGENTS.md');
  const direct = [
    ...found(files, [...managed, '~/.claude/CLAUDE.md']),
    ...rulesIn(files, '~/.claude/rules/'),
    ...fallback.map((file) => (hasOwn ? passedOver(file, FALLBACK_ONLY) : file)),
    ...prefixes.flatMap((prefix) => [
      ...found(
        files,
        PROJECT_FILES.map((name) => `${prefix}${name}`),
      ),
      ...rulesIn(files, `${prefix}.claude/rules/`),
      ...found(files, [`${prefix}${LOCAL_FILE}`]),
    ]),
  ];
  return withImports(direct, MOST_IMPORT_HOPS, (paths) => found(files, paths));
}
