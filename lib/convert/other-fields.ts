// The fields that neither name nor restrict a definition.

import { stringify } from 'yaml';
import { type Field, fieldAt } from '../formats/field';
import type { PrintedField, Value } from '../formats/format';
import { frontmatter } from '../formats/frontmatter';
import { list } from '../formats/frontmatter/write';
import { informationalSkillFields } from '../model/common';
import { type FieldRole, type FieldSpec, parentKeysOf, specFor } from '../model/field-spec';
import { formatOf } from '../model/host';
import { textFile } from '../workspace/files';
import type { Draft } from './draft';
import { describeField } from './draft';
import { asOneLine } from './identity';

/** Only a role is carried over: the same key can be inert on one host and run hooks on another. */
const PORTABLE_ROLES: readonly FieldRole[] = [
  'reasoning',
  'memory',
  'max-turns',
  'argument-hint',
  'when-to-use',
  'paths',
  'display',
];

const INFORMATIONAL = informationalSkillFields('documented');

/** Why a field may not be added; null when it may. */
type Objection = (field: PrintedField) => string | null;

function written(draft: Draft, value: unknown): string {
  if (typeof value === 'string') return draft.print(asOneLine(value));
  if (draft.format !== frontmatter || typeof value !== 'object') return draft.print(value as Value);
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) {
    return list(value.map(asOneLine), 'json');
  }
  const nested = stringify(value, { lineWidth: 0, aliasDuplicateObjects: false }).trimEnd();
  return `\n${nested.replace(/-{3,}/g, '--').replace(/^/gm, '  ')}`;
}

function valueFor(spec: FieldSpec, value: unknown): unknown {
  if (spec.schema.safeParse(value).success) return value;
  if (spec.role === 'argument-hint' && Array.isArray(value)) return `[${value.join(', ')}]`;
  const wantsNotes = spec.role === 'memory' && value !== null && String(value) !== 'false';
  return wantsNotes ? spec.choices?.find((choice) => choice === 'project') : undefined;
}

function carry(draft: Draft, { key, value }: Field, objection: Objection): void {
  const { from, to } = draft.job;
  const own = specFor(from.fields[draft.kind], key);
  const informational = draft.kind === 'skill' ? specFor(INFORMATIONAL, key) : undefined;
  const role = PORTABLE_ROLES.find((portable) => portable === own?.role);
  const spec = informational ?? (role && draft.targetSpec(role));
  if (!spec) {
    draft.report(
      key,
      'dropped',
      own ? `${to.name} has no such field.` : `${from.name} does not read it either.`,
    );
    return;
  }
  const carried = valueFor(spec, value);
  const field: PrintedField = [spec.key, carried === undefined ? '' : written(draft, carried)];
  const isTaken = carried !== undefined && draft.starts(field);
  const why = isTaken ? objection(field) : `${to.name} does not take this value.`;
  if (why) {
    draft.report(key, 'dropped', why);
    return;
  }
  draft.fields.set(...field);
  if (spec.key === key && carried === value) draft.report(key, 'kept');
  else draft.report(key, 'translated', `Becomes ${describeField(field)}.`);
}

/** The fields inside a map are each kept or lost on their own. */
function reportNested(draft: Draft, { key: parent, children = [] }: Field): void {
  const { from, to } = draft.job;
  for (const key of children.map((child) => `${parent}.${child.key}`)) {
    const isRead = specFor(from.fields[draft.kind], key) !== undefined;
    if (draft.reports.has(key) || draft.reports.has(parent)) continue;
    draft.report(
      key,
      'dropped',
      isRead ? `${to.name} has no such field.` : `${from.name} does not read it either.`,
    );
  }
}

/** Reports on every key that no earlier step has, and carries over those that the target knows. */
export function convertOtherFields(draft: Draft, objection: Objection): void {
  const { source, text, to } = draft.job;
  for (const key of draft.sourceKeys('unenforced-tools')) {
    draft.report(key, 'dropped', 'It restricts nothing, and is not carried over as an approval.');
  }
  for (const key of draft.sourceKeys('prompt'))
    draft.report(key, 'translated', `Becomes its prompt on ${to.name}.`);
  const reported = new Set([...draft.reports.keys()].map((key) => key.split('.')[0]));
  const specs = draft.job.from.fields[draft.kind];
  // A line reader flattens nested keys, so the author's own outline says which keys there are.
  const { entries } = formatOf(draft.job.from, source.readAt).parse(textFile(text));
  for (const field of entries.length > 0 ? entries : source.fields) {
    const isRead = draft.kind === 'skill' || fieldAt(source.fields, field.key);
    const isMapOfFields =
      field.children && parentKeysOf(specs).has(field.key) && !specFor(specs, field.key);
    if (reported.has(field.key) || isMapOfFields) reportNested(draft, field);
    else if (isRead) carry(draft, field, objection);
    else
      draft.report(field.key, 'dropped', `${draft.job.from.name} does not read it in this file.`);
  }
}
