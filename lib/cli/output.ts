import picocolors from 'picocolors';

/** Colour only on a terminal, and never against `NO_COLOR`. */
export const colors = picocolors.createColors(
  Boolean(process.stdout.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb',
);

export function printLines(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  printLines([JSON.stringify(value, null, 2)]);
}
