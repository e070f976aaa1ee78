// The files that Claude Code knows a command to name. It sees no others.

import { FILE_READERS } from './read-only';

const FILE_WRITERS = ['touch', 'mkdir', 'rm', 'rmdir', 'tee', 'mv', 'cp'];
/** Their first word after the flags is a pattern or a script. */
const TAKE_PATTERN = ['grep', 'egrep', 'rg', 'sed', 'awk', 'jq'];

/** For each, the flags whose value is the next word. */
const VALUE_FLAGS: ReadonlyMap<string, RegExp> = new Map([
  ...['grep', 'egrep', 'rg'].map((name) => [name, /^-[ABCm]$/] as const),
  ...['head', 'tail'].map((name) => [name, /^-[nc]$/] as const),
  ['cut', /^-[dfc]$/],
  ['sort', /^-[kt]$/],
]);

/** The two verbs of git whose paths it looks at, with the position of the first. */
const GIT_FIRST_PATH: ReadonlyMap<string | undefined, number> = new Map([
  ['diff', 1],
  ['grep', 2],
]);

export interface NamedFile {
  path: string;
  effect: 'read' | 'write';
}

export function writesFiles([name = '', ...args]: readonly string[]): boolean {
  const isInPlace = name === 'sed' && args.some((arg) => /^(-[a-zA-Z]*i|--in-place)/.test(arg));
  return isInPlace || FILE_WRITERS.includes(name);
}

function pathsOf(name: string, args: readonly string[]): string[] {
  const isValue = (index: number): boolean =>
    VALUE_FLAGS.get(name)?.test(args[index - 1] ?? '') ?? false;
  const operands = args.filter((arg, index) => !arg.startsWith('-') && !isValue(index));
  if (name === 'git') return operands.slice(GIT_FIRST_PATH.get(operands[0]) ?? operands.length);
  if (name === 'find') return operands.slice(0, args[0]?.startsWith('-') ? 0 : 1);
  if (name === 'cd' && operands.length === 0) return ['~'];
  if (TAKE_PATTERN.includes(name)) return operands.slice(1);
  return FILE_READERS.has(name) || FILE_WRITERS.includes(name) || name === 'uniq' ? operands : [];
}

/** What `cp` or `mv` takes a file from counts as both read and written. */
export function filesNamedBy(words: readonly string[]): NamedFile[] {
  const [name = '', ...args] = words;
  const paths = pathsOf(name, args);
  const writes = writesFiles(words);
  const sources = name === 'cp' || name === 'mv' ? paths.slice(0, -1) : [];
  const read = !writes || name === 'sed' ? paths : sources;
  return [
    ...read.map((path) => ({ path, effect: 'read' }) as const),
    ...(writes ? paths : []).map((path) => ({ path, effect: 'write' }) as const),
  ];
}
