// For the hosts that check the type of each value, in a header or in a settings file.

import * as z from 'zod';
import { type Field, fieldAt, itemOfField, type Range, rangeAt } from '../formats/field';
import { code, codeList } from '../util/wording';
import { flag } from './common';
import type { Declaration, Refusal } from './declaration';
import type { CheckedField, CheckedKey, Shape } from './field-spec';

export const TEXT: Shape = { schema: z.string(), expected: 'text' };
export const SWITCH: Shape = { schema: flag, expected: '`true` or `false`' };
export const NUMBER: Shape = { schema: z.number(), expected: 'a number' };
export const COUNT: Shape = { schema: z.int().positive(), expected: 'a whole number above zero' };
export const MAP: Shape = { schema: z.record(z.string(), z.unknown()), expected: 'a map' };
export const TEXTS: Shape = { schema: z.array(z.string()), expected: 'a list of texts' };
export const ANY: Shape = { schema: z.unknown(), expected: '' };

export function oneOf(choices: readonly string[]): Shape {
  return { schema: z.enum(choices), choices, expected: codeList(choices, 'or', choices.length) };
}

/** A field that the real program was seen to read. */
export function modelled(
  key: string,
  shape: Shape,
  description: string,
  whenAbsent = 'nothing',
): CheckedField {
  return { key, description, whenAbsent, evidence: 'ran', ...shape };
}

export interface BadValue extends Omit<CheckedKey, 'schema'> {
  range: Range;
}

/** The fields whose values do not fit their keys. */
export function badValuesIn(fields: readonly Field[], keys: readonly CheckedKey[]): BadValue[] {
  return keys.flatMap(({ key, schema, expected }) => {
    const field = fieldAt(fields, key);
    const issue = field && schema.safeParse(field.value).error?.issues[0];
    return field && issue ? { key, expected, range: rangeAt(itemOfField(field), issue.path) } : [];
  });
}

export function badValue(key: string, text: string, remedy: string): Refusal {
  return { cause: 'bad-value', text, evidence: 'ran', key, remedy };
}

export function refusedValues(fields: readonly Field[], keys: readonly CheckedKey[]): Refusal[] {
  return badValuesIn(fields, keys).map(({ key, expected }) =>
    badValue(key, `${code(key)} has a value that it does not take.`, `Write ${expected}.`),
  );
}

export function refusedKeys(fields: readonly Field[], known: ReadonlySet<string>): Refusal[] {
  return fields
    .filter(({ key }) => !known.has(key))
    .map(({ key }) => ({
      cause: 'unknown-key',
      text: `${code(key)} is not a key that it takes.`,
      evidence: 'ran',
      key,
    }));
}

/** The parts of a declaration that say why it is refused. The first refusal is the one shown. */
export function refusing(
  refusals: readonly (Refusal | null | false)[],
): Pick<Declaration, 'refusal' | 'refusedFields'> {
  const refusedFields = refusals.filter((refusal) => refusal !== null && refusal !== false);
  return { refusal: refusedFields[0] ?? null, refusedFields };
}
