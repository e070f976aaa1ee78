import { textOf } from '../../../formats/values';
import type { Listed, SkillText } from '../../../model/runtime';
import { templateOf } from '../../../model/runtime/passages';
import { listAt } from '../header';
import { INLINE_COMMAND, POSITIONAL, UNESCAPED } from '../skill-syntax';
import { variablesOf } from '../skill-variables';

const PLACEHOLDER = new RegExp(
  String.raw`${UNESCAPED}(?:\$ARGUMENTS\[(\d+)\]|${POSITIONAL}|\$\{(\w+)\}|\$(ARGUMENTS(?!\[\d+\])|[a-zA-Z_]\w*))`,
  'g',
);

/** Splits at white space, and keeps quoted words together. */
function wordsOf(args: string): string[] {
  const words = args.matchAll(/"([^"]*)"|'([^']*)'|\S+/g);
  return [...words].map(([word, double, single]) => double ?? single ?? word);
}

/** A skill's body with its placeholders filled. Arguments that none takes are appended. */
export function skillText({ body, fields, path }: Listed, args: string): SkillText {
  const words = wordsOf(args);
  const names = listAt(fields, 'arguments') ?? [];
  const variables = new Map([
    ...variablesOf(path),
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
