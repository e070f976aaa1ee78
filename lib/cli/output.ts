import picocolors from 'picocolors';
import { codePointOf } from '../util/wording';

/** Colour only on a terminal, and never against `NO_COLOR`. */
export const colors = picocolors.createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
);

/** Users' text, with anything that could steer a terminal or hide in it spelled out. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u200B\u200E\u200F\u2028-\u202E\u2060\u2066-\u2069\uFEFF]/gu,
    (character) => `<${codePointOf(character)}>`,
  );
}

export function printLines(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  printLines([JSON.stringify(value, null, 2)]);
}
