// A shell command as permission rules see it. The shell library parses it, and nothing runs.

import type { ScriptNode, SimpleCommandNode, WordNode } from 'just-bash';

export interface Word {
  /** Without its quotes. */
  text: string;
  written: string;
  hasGlob: boolean;
}

export interface SimpleCommand {
  /** The names of the variables that are set before it. */
  variables: string[];
  words: Word[];
  /** All of it on one line, with its variables and redirections. */
  written: string;
}

export interface CommandLine {
  text: string;
  /** Every command in it, at any depth. */
  commands: SimpleCommand[];
  redirects: { operator: string; target: string }[];
  /** Set when a word depends on a variable or on another command, or the text does not parse. */
  isDynamic: boolean;
  /** Set when it has more than chains and pipes: a subshell, a loop, a test, a background job. */
  isCompound: boolean;
}

const PLAIN_NODES = new Set(
  `Script Statement Pipeline SimpleCommand Assignment Redirection Word Literal SingleQuoted
  DoubleQuoted Escaped Glob TildeExpansion`.split(/\s+/),
);
const DYNAMIC_NODE = /^(?!Tilde)\w+(Expansion|Substitution)$|^HereDoc$/;

type Part = WordNode['parts'][number];

function spell(part: Part, withQuotes: boolean): string {
  const quoted = (quote: string, text: string): string =>
    withQuotes ? `${quote}${text}${quote}` : text;
  switch (part.type) {
    case 'Literal':
      return part.value;
    case 'Escaped':
      return withQuotes ? `\\${part.value}` : part.value;
    case 'SingleQuoted':
      return quoted("'", part.value);
    case 'DoubleQuoted':
      return quoted('"', part.parts.map((inner) => spell(inner, withQuotes)).join(''));
    case 'Glob':
      return part.pattern;
    case 'TildeExpansion':
      return `~${part.user ?? ''}`;
    case 'ParameterExpansion':
      return `$${part.parameter}`;
    default:
      return '$(…)';
  }
}

function wordOf({ parts }: WordNode): Word {
  return {
    text: parts.map((part) => spell(part, false)).join(''),
    written: parts.map((part) => spell(part, true)).join(''),
    hasGlob: parts.some(({ type }) => type === 'Glob'),
  };
}

type Redirection = SimpleCommandNode['redirections'][number];
type Node = ScriptNode['statements'][number] | SimpleCommandNode | Redirection;

function commandOf({ name, args, assignments, redirections }: SimpleCommandNode): SimpleCommand {
  const words = (name ? [name, ...args] : []).map(wordOf);
  const pieces = [
    ...assignments.map((one) => `${one.name}=${one.value ? wordOf(one.value).written : ''}`),
    ...words.map(({ written }) => written),
    ...redirections.map(({ fd, operator, target }) => {
      const gap = operator.endsWith('&') ? '' : ' ';
      return `${fd ?? ''}${operator}${gap}${target.type === 'Word' ? wordOf(target).written : ''}`;
    }),
  ];
  return { variables: assignments.map((one) => one.name), words, written: pieces.join(' ') };
}

function collect(value: unknown, line: CommandLine): void {
  if (typeof value !== 'object' || value === null) return;
  const node = value as Node;
  const type: string = node.type ?? 'Word';
  line.isDynamic ||=
    DYNAMIC_NODE.test(type) || (node.type === 'Statement' && Boolean(node.deferredError));
  line.isCompound ||= !PLAIN_NODES.has(type) || (node.type === 'Statement' && node.background);
  if (node.type === 'Redirection' && node.target.type === 'Word') {
    line.redirects.push({ operator: node.operator, target: wordOf(node.target).text });
  }
  if (node.type === 'SimpleCommand') {
    line.commands.push(commandOf(node));
  }
  for (const child of Object.values(value)) collect(child, line);
}

export type CommandParser = (text: string) => CommandLine;

let parser: CommandParser | null = null;

/** The shell library is large, so it is loaded only once there is a command to judge. */
export async function loadCommandParser(): Promise<CommandParser> {
  if (parser) return parser;
  const { Bash } = await import('just-bash/browser');
  const bash = new Bash({ defenseInDepth: false });
  parser = (text) => {
    const line: CommandLine = {
      text,
      commands: [],
      redirects: [],
      isDynamic: false,
      isCompound: false,
    };
    try {
      collect(bash.transform(text).ast, line);
    } catch {
      line.isDynamic = true;
    }
    return line;
  };
  return parser;
}

/** Null until `loadCommandParser` has finished. */
export function loadedCommandParser(): CommandParser | null {
  return parser;
}
