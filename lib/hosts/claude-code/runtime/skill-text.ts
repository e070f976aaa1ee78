import { textOf } from '../../../formats/values';
import { type Listed, PROJECT_ROOT, type SkillText } from '../../../model/runtime';
import { templateOf } from '../../../model/runtime/passages';
import { folderOf } from '../../../workspace/paths';
import { listAt } from '../header';

const INLINE_COMMAND = /^```!\r?\n([^`]*(?:`(?!``)[^`]*)*)```|(?<=^|\s)!`([^`]+)`/gm;
const PLACEHOLDER = /\$(?:ARGUMENTS\[(\d+)\]|(\d+)|\{(\w+)\}|(\w+))/g;

/** Splits at white space, and keeps quoted words together. */
function wordsOf(args: string): string[] {
  const words = args.matchAll(/"([^"]*)"|'([^']*)'|\S+/g);
  return [...words].map(([word, double, single]) => double ?? single ?? word);
}

/** A skill's body with its placeholders filled. Arguments that none takes are appended. */
export function skillText({ body, fields, path }: Listed, args: string): SkillText {
  const words = wordsOf(args);
  const names = listAt(fields, 'arguments') ?? [];
  const folder = folderOf(path);
  const variables = new Map([
    ['CLAUDE_SKILL_DIR', /^[~/]/.test(folder) ? folder : `${PROJECT_ROOT}/${folder}`],
    ['CLAUDE_PROJECT_DIR', PROJECT_ROOT],
    ['CLAUDE_SESSION_ID', 'dry-run'],
    ['CLAUDE_EFFORT', textOf(fields, 'effort') ?? undefined],
  ]);
  let isTaken = false;

  function argumentFor(position: string | undefined, name = ''): string | undefined {
    if (position !== undefined) return words[Number(position)];
    if (name === 'ARGUMENTS') return args;
    return names.includes(name) ? (words[names.indexOf(name)] ?? '') : undefined;
  }

  const template = templateOf(body, INLINE_COMMAND, (text) =>
    text.replace(PLACEHOLDER, (written, index, shortIndex, variable, name) => {
      if (variable !== undefined) return variables.get(variable) ?? written;
      const value = argumentFor(index ?? shortIndex, name);
      isTaken ||= value !== undefined;
      return value ?? written;
    }),
  );
  return args && !isTaken ? [...template, `\n\nARGUMENTS: ${args}`] : template;
}
