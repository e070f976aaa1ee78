// Breaks a shell command into the uses that Claude Code's rules see in it.

import type { CommandLine, SimpleCommand, Word } from '../../../model/command-line';
import { ruling } from '../../../model/evidence';
import { type Decided, type Decision, denialOf, type Use } from '../../../model/policy';
import { absolutePath, isWithin } from '../../../model/runtime/places';
import { oncePer } from '../../../util/once-per';
import { absoluteCwdOf, type Options } from '../options';
import { filesNamedBy, writesFiles } from './command-files';
import { isReadOnly } from './read-only';
import { sessionDenialsOf, workspaceOf } from './session';

const TOOL = 'Bash';
const HARMLESS_VARIABLE = /^(NODE_ENV|LANG|LC_\w+|TZ|TERM|NO_COLOR|FORCE_COLOR|CI)$/;
/** Words that only start the next, with any options that they take. */
const WRAPPER = /^(timeout( -\S+)* \S+|nice( -n \S+| -\d+)?|time|nohup|(command|xargs)(?! -)) /;
/** Rules on paths also see past `env`, and deny and ask rules past `sudo` and a folder as well. */
const PATH_WRAPPER = new RegExp(String.raw`${WRAPPER.source}|^env( -\S+)*( \w+=\S*)* `);
const DISGUISE = new RegExp(String.raw`${PATH_WRAPPER.source}|^sudo( -\S+)* |^\S*/`);
const EDITING = /^(touch|mkdir|rm|rmdir|cp|sed(?! -e)) /;

function decided(decision: Decision, text: string): Decided {
  return { decision, ruling: ruling('ran', text) };
}

const ONLY_READS = decided('allow', 'The command only reads, which needs no approval.');
const TOO_INTRICATE = decided(
  'ask',
  'No pattern approves a command with a variable, a substitution, a subshell or a loop, so you are asked first.',
);
const RISKY = decided(
  'ask',
  'No pattern approves the command in this form, so you are asked first.',
);
const WIPES_WORKSPACE = decided('ask', 'Removing the whole working directory always asks.');

/** A use that only a rule which objects to it has a say in. */
function unlessRuledOut(use: Use): Use {
  return { tool: TOOL, otherwise: ONLY_READS, ...use };
}

/** A use that only a rule for the whole tool, or for this exact text, approves. */
function unpatterned(otherwise: Decided, exactText: string): Use {
  return { tool: TOOL, text: exactText, isExact: true, otherwise };
}

function stripped(text: string, prefix: RegExp): string {
  let rest = text;
  while (prefix.test(rest)) rest = rest.replace(prefix, '');
  return rest;
}

function unwrapped(words: readonly Word[], wrapper: RegExp): Word[] {
  const shape = words.map(({ text }) => text.replace(/\s/g, '_') || '_').join(' ');
  return words.slice(-stripped(shape, wrapper).split(' ').length);
}

function textsOf(words: readonly Word[]): string[] {
  return words.map(({ text }) => text);
}

function asWritten(words: readonly Word[]): string {
  return words.map(({ written }) => written).join(' ');
}

/** What deny and ask rules match. */
function spellingsOf({ words }: SimpleCommand): Use[] {
  const plain = textsOf(words).join(' ');
  return [...new Set([asWritten(words), plain, stripped(plain, DISGUISE)])].map((text) =>
    unlessRuledOut({ text }),
  );
}

/** One command of a line, at the folder to which the `cd`s before it have led. */
interface Part {
  command: SimpleCommand;
  words: Word[];
  cwd: string;
  hasMoved: boolean;
}

function folderAfter([name, target]: readonly Word[], cwd: string): string {
  return name?.text === 'cd' ? absolutePath(target?.text ?? '~', cwd) : cwd;
}

function partsOf({ commands }: CommandLine, start: string): Part[] {
  let cwd = start;
  return commands.map((command) => {
    const words = unwrapped(command.words, WRAPPER);
    const part = { command, words, cwd, hasMoved: cwd !== start };
    cwd = folderAfter(words, cwd);
    return part;
  });
}

function copiesWithFlag([name, ...args]: readonly string[]): boolean {
  return (name === 'cp' || name === 'mv') && args.some((arg) => arg.startsWith('-'));
}

/** Where the host gives up on a command's form, not even a protected folder asks. */
function withPathsOnlyIfDenied(uses: readonly Use[], options: Options): Use[] {
  const denials = { rules: sessionDenialsOf(options) };
  return uses.filter((use) => use.path === undefined || denialOf(denials, use));
}

function usesOfFiles({ command, cwd }: Part, options: Options): Use[] {
  const words = textsOf(unwrapped(command.words, PATH_WRAPPER));
  return filesNamedBy(words).flatMap(({ effect, path: written }) => {
    const path = absolutePath(written, cwd);
    // Inside the workspace the rule for the command decides, unless one for the path objects.
    const isInside = workspaceOf(options).some((folder) => isWithin(folder, path));
    const isGlob = command.words.some((word) => word.hasGlob && word.text === written);
    // The host does not expand a glob, so it misses the files that one reads.
    if (isGlob && isInside && effect === 'read') return [];
    const use = isInside ? unlessRuledOut({ effect, path }) : { tool: TOOL, effect, path };
    if (copiesWithFlag(words)) return withPathsOnlyIfDenied([use], options);
    const wipes =
      /^rm(dir)?$/.test(words[0] ?? '') &&
      isWithin(path.replace(/\/\*$/, ''), absoluteCwdOf(options));
    return wipes ? [use, { otherwise: WIPES_WORKSPACE }] : [use];
  });
}

function isRisky({ words, hasMoved }: Part, options: Options): boolean {
  const texts = textsOf(words);
  const [name] = texts;
  const files = filesNamedBy(texts);
  const hasGlob = words.some((word) => word.hasGlob);
  if (name === 'find' && !isReadOnly(texts)) return true;
  if (copiesWithFlag(texts)) return true;
  if (writesFiles(texts)) return hasGlob || hasMoved;
  // After a `cd`, the host is not sure enough of a path to clear it against a denial.
  const deniesReading = sessionDenialsOf(options).some(
    ({ effect, pattern }) => effect === 'read' && pattern,
  );
  return hasMoved && deniesReading && (files.length > 0 || name === 'ls');
}

/** With no comment and no negation outside its quotes. */
const isOnePlainLine = oncePer(
  ({ text }: CommandLine): boolean =>
    !/\n|(^|\s)#|^! /.test(text.trim().replace(/"[^"]*"|'[^']*'/g, '')),
);

function usesOfPart(part: Part, line: CommandLine, options: Options): Use[] {
  const { command, words } = part;
  const [name] = textsOf(words);
  const text = asWritten(words);
  const isBare = command.variables.length === 0 && isOnePlainLine(line);
  const isUnsure =
    (name === 'find' && words.some((word) => word.hasGlob)) ||
    words.some(({ written }) => written.startsWith('~'));
  const onlyReads = isBare && !isUnsure && isReadOnly(textsOf(words));
  const edits = isBare && words.length === command.words.length && EDITING.test(text);
  const setsVariable = command.variables.some((variable) => !HARMLESS_VARIABLE.test(variable));
  return [
    {
      tool: TOOL,
      effect: edits ? 'write' : 'shell',
      text,
      otherwise: onlyReads ? ONLY_READS : undefined,
    },
    ...usesOfFiles(part, options),
    ...(setsVariable ? [unpatterned(TOO_INTRICATE, line.text)] : []),
    ...(isRisky(part, options) ? [{ tool: TOOL, otherwise: RISKY }] : []),
  ];
}

function usesOfRedirect(
  { operator, target }: CommandLine['redirects'][number],
  last: Part | undefined,
): Use[] {
  const isDescriptor = operator.endsWith('&') && /^(\d+|-)$/.test(target);
  if (isDescriptor || (target === '/dev/null' && !operator.startsWith('&'))) return [];
  const use: Use = {
    tool: TOOL,
    effect: operator === '<' ? 'read' : 'write',
    path: absolutePath(target, last?.cwd),
  };
  const isUnsure = target.startsWith('~') || operator === '<<<' || last?.hasMoved;
  return isUnsure ? [use, { tool: TOOL, otherwise: RISKY }] : [use];
}

/** In either order. */
function runsGitAndMoves(parts: readonly Part[], start: string): boolean {
  const moves = parts.some((part) => folderAfter(part.words, part.cwd) !== start);
  return moves && parts.some(({ words }) => words[0]?.text === 'git');
}

export function usesOfCommandLine(line: CommandLine, options: Options): Use[] {
  const text = line.text.trim();
  const spellings = [...line.commands.flatMap(spellingsOf), unlessRuledOut({ text })];
  // The host looks for no path in a command whose words it cannot know.
  if (line.isDynamic) return [unpatterned(TOO_INTRICATE, text), ...spellings];
  const cwd = absoluteCwdOf(options);
  const parts = partsOf(line, cwd);
  const uses = [
    ...parts.flatMap((part) => usesOfPart(part, line, options)),
    ...line.redirects.flatMap((redirect) => usesOfRedirect(redirect, parts.at(-1))),
    ...(runsGitAndMoves(parts, cwd) ? [{ tool: TOOL, otherwise: RISKY }] : []),
    ...spellings,
  ];
  if (!line.isCompound) return uses;
  return [unpatterned(TOO_INTRICATE, text), ...withPathsOnlyIfDenied(uses, options)];
}
