import * as z from 'zod';
import { replace } from '../../formats/edits';
import type { Field } from '../../formats/field';
import type { TextEdit } from '../../formats/format';
import { type Entry, extentOf } from '../../formats/frontmatter/entries';
import { fieldLines } from '../../formats/frontmatter/write';
import { lineBreakOf } from '../../formats/lines';
import { flag, nameList, text as textSchema } from '../../model/common';
import type { FieldSpec } from '../../model/field-spec';
import type { Host } from '../../model/host';
import { limitTo } from '../../model/read-only';
import { namesOf } from '../../model/tool';
import { code } from '../../util/wording';
import { type Fix, fixOf } from '../finding';
import {
  entryWithRole,
  type FileContext,
  isBlank,
  isToolList,
  type KnownEntry,
} from '../inspect/context';
import { fieldOnAnyHost } from '../inspect/known-keys';
import { equivalentOn, listedTools } from '../inspect/tool-names';
import type { Rule } from '../rule';
import { intendedBoolean } from './ambiguous-boolean';

interface Facts {
  format: string;
  key: string;
  actual: string;
  expected: string;
  isQuotable: boolean;
}

function typeOf(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object') return 'a map';
  return typeof value === 'string' ? 'text' : `a ${typeof value}`;
}

function expectedOf({ schema, expected }: FieldSpec): string {
  if (expected) return expected;
  if (schema === flag) return '`true` or `false`';
  if (schema === nameList) return 'a list of names';
  if (schema instanceof z.ZodNumber) return 'a whole number in its allowed range';
  if (schema instanceof z.ZodRecord) return 'a map';
  return schema instanceof z.ZodArray ? 'a list' : 'text';
}

function isWrong(entry: Entry, spec: FieldSpec): boolean {
  // Names written as text are a fault of the list's form, which has its own rule and fix.
  const schema = isToolList(spec) ? nameList : spec.schema;
  if (entry.fault !== null || isBlank(entry) || schema instanceof z.ZodEnum) return false;
  if (schema === flag) return intendedBoolean(entry.value) === null;
  // The commonest case, answered without the schema's cost.
  if (schema === textSchema) return typeof entry.value !== 'string';
  return !schema.safeParse(entry.value).success;
}

/** A hint that is not text makes some clients drop the skill, even where this host ignores the key. */
function typedEntries({ kind, known, unknown }: FileContext): Pick<KnownEntry, 'entry' | 'spec'>[] {
  const hints = (kind === 'skill' ? unknown : []).flatMap((entry) => {
    const spec = fieldOnAnyHost(entry.key);
    return spec?.role === 'argument-hint' ? [{ entry, spec }] : [];
  });
  return [...known, ...hints];
}

/** The list that a map such as `{ read: true }` or `{ write: false }` stands for. */
function toolsSwitchedOn(host: Host, switches: readonly Field[]): string[] {
  const named = (isOn: boolean): string[] =>
    switches
      .filter(({ value }) => (value !== false) === isOn)
      .map(({ key }) => equivalentOn(host, key) ?? key);
  const [on, off] = [named(true), new Set(named(false))];
  return on.length > 0 ? on : namesOf(host.tools).filter((name) => !off.has(name));
}

/** What the author most likely meant, where no fix can say so. */
function standInFor({ host, text, format }: FileContext, entry: Entry, spec: FieldSpec): TextEdit {
  if (spec.role === 'tools' && entry.children) {
    return format.set(
      text,
      entry,
      format.print(toolsSwitchedOn(host, entry.children), host.listStyle),
    );
  }
  const count = typeof entry.value === 'string' ? Number(entry.value) : Number.NaN;
  if (spec.schema.safeParse(count).success) return replace(entry.valueRange, String(count));
  return spec.required ? format.set(text, entry, format.print('text')) : format.remove(text, entry);
}

/** A list of tools where the host wants switches was meant as an allowlist, which takes rules there. */
function asPermissions(file: FileContext, entry: Entry, { role }: FieldSpec): Fix | null {
  const { host, text, format } = file;
  if (role !== 'tool-switches' || entry.children || entryWithRole(file, 'permission-map'))
    return null;
  const tools = listedTools(host, text, entry).flatMap(
    ({ name }) => equivalentOn(host, name) ?? [],
  );
  const limit = limitTo(host, tools);
  if (!limit) return null;
  const lines = fieldLines(limit[0], format.print(limit[1])).replaceAll('\n', lineBreakOf(text));
  return fixOf(`Write it as ${limit[0]} rules`, replace(extentOf(entry), lines));
}

export const wrongType: Rule<Facts> = {
  id: 'wrong-type',
  title: 'A value of the wrong type',
  severity: 'error',
  evidence: 'ran',
  formats: 'any',
  explanation:
    'Brackets make a list and bare digits make a number, where the field wants text; or a ' +
    'switch or a count holds something else. Hosts drop such a value, and some drop the file.',
  example: (sample) => sample.lines('skill', 'argument-hint: [tag]', 'argument-hint: "[tag]"'),

  *checkForm(file) {
    for (const { entry, spec } of typedEntries(file)) {
      if (!isWrong(entry, spec)) continue;
      const { valueRange, lines, value } = entry;
      const expected = expectedOf(spec);
      const isQuotable =
        expected === 'text' &&
        lines.length === 1 &&
        !(spec.role === 'model' && Array.isArray(value));
      const quote = replace(
        valueRange,
        file.format.print(file.text.slice(valueRange.start, valueRange.end)),
      );
      yield {
        range: extentOf(entry),
        facts: {
          format: file.format.name,
          key: entry.key,
          actual: typeOf(value),
          expected,
          isQuotable,
        },
        fix: isQuotable ? fixOf('Quote the value', quote) : asPermissions(file, entry, spec),
        repair: [isQuotable ? quote : standInFor(file, entry, spec)],
        whenHarmless: 'warning',
      };
    }
  },

  word: ({ format, key, actual, expected, isQuotable }) => ({
    message: `${format} reads ${code(key)} as ${actual}, and it must be ${expected}.`,
    remedy: isQuotable ? 'Put the value in quotes.' : `Write it as ${expected}.`,
    harmless: 'A host may ignore such a value, and a strict one drops the file.',
  }),
};
