// The fields that neither name nor restrict a definition.
import { stringify } from 'yaml';
import { type Field, fieldAt } from '../formats/field';
import { list, scalar } from '../formats/frontmatter/write';
import { outlineOf } from '../formats/outline';
import { informationalSkillFields } from '../model/common';
import { type FieldRole, type FieldSpec, specFor } from '../model/field-spec';
import { textFile } from '../workspace/files';
import type { Draft } from './draft';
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

type IsSafe = (line: readonly [key: string, value: string]) => boolean;

function written(value: unknown): string {
  if (typeof value === 'string') return scalar(asOneLine(value));
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) {
    return list(value.map(asOneLine), 'json');
  }
  if (typeof value !== 'object') return String(value);
  const nested = stringify(value, { lineWidth: 0, aliasDuplicateObjects: false }).trimEnd();
  return `\n${nested.replace(/-{3,}/g, '--').replace(/^/gm, '  ')}`;
}

function valueFor(spec: FieldSpec, value: unknown): unknown {
  if (spec.schema.safeParse(value).success) return value;
  if (spec.role === 'argument-hint' && Array.isArray(value)) return `[${value.join(', ')}]`;
  const wantsNotes = spec.role === 'memory' && value !== null && String(value) !== 'false';
  return wantsNotes ? spec.choices?.find((choice) => choice === 'project') : undefined;
}

function carry(draft: Draft, { key, value }: Field, isSafe: IsSafe): void {
  const { from, to } = draft.job;
  const own = specFor(from.fields[draft.kind], key);
  const informational = draft.kind === 'skill' ? specFor(INFORMATIONAL, key) : undefined;
  const role = PORTABLE_ROLES.find((portable) => portable === own?.role);
  const spec = informational ?? (role && draft.targetSpec(role));
  if (!spec) {
    const isRead = own ?? from.fields[draft.kind].find((field) => field.key.startsWith(`${key}.`));
    draft.report(
      key,
      'dropped',
      isRead ? `${to.name} has no such field.` : `${from.name} does not read it either.`,
    );
    return;
  }
  const carried = valueFor(spec, value);
  if (carried === undefined) {
    draft.report(key, 'dropped', `${to.name} does not take this value.`);
  } else if (!isSafe([spec.key, written(carried)])) {
    draft.report(key, 'dropped', `On ${to.name} it would add tools that write.`);
  } else {
    draft.lines.set(spec.key, written(carried));
    if (spec.key === key && carried === value) draft.report(key, 'kept');
    else draft.report(key, 'translated', `Becomes \`${spec.key}: ${written(carried)}\`.`);
  }
}

/** Reports on every key that no earlier step has, and carries over those that the target knows. */
export function convertOtherFields(draft: Draft, isSafe: IsSafe): void {
  const { source, text, to } = draft.job;
  for (const key of draft.sourceKeys('unenforced-tools')) {
    draft.report(key, 'dropped', 'It restricts nothing, and is not carried over as an approval.');
  }
  for (const key of draft.sourceKeys('prompt'))
    draft.report(key, 'translated', `Becomes the body on ${to.name}.`);
  const reported = new Set([...draft.reports.keys()].map((key) => key.split('.')[0]));
  // A line reader flattens nested keys, so the author's own outline says which keys there are.
  const { entries } = outlineOf(textFile(text));
  for (const field of entries.length > 0 ? entries : source.fields) {
    const isRead = draft.kind === 'skill' || fieldAt(source.fields, field.key);
    if (reported.has(field.key)) continue;
    if (isRead) carry(draft, field, isSafe);
    else
      draft.report(field.key, 'dropped', `${draft.job.from.name} does not read it in this file.`);
  }
}
