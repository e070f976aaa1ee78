import * as z from 'zod';
import type { Kind } from '../../model/declaration';
import type { FieldSpec } from '../../model/field-spec';
import type { Host } from '../../model/host';
import { listInWords } from '../../util/wording';
import { schemaHref } from '../json-schema';
import { code, codeList, NONE, sentenceCase, table, withEvidence } from './markdown';

type JsonSchema = z.core.JSONSchema.JSONSchema;

const TYPE_WORDS: Record<string, string> = {
  string: 'text',
  boolean: 'true or false',
  integer: 'whole number',
  array: 'list',
  object: 'map',
};

function describeType(schema: JsonSchema): string {
  if (schema.anyOf) return listInWords(schema.anyOf.map(describeType), 'or');
  if (schema.enum) return codeList(schema.enum.map(String));
  const type = String(schema.type ?? 'any');
  return TYPE_WORDS[type] ?? type;
}

function fieldRow(spec: FieldSpec): string[] {
  const spellings = spec.spellings ? ` Also spelled ${codeList(spec.spellings)}.` : '';
  return [
    `${code(spec.key)}${spec.required ? ' **required**' : ''}`,
    describeType(z.toJSONSchema(spec.schema)),
    withEvidence(`${spec.description}${spellings}`, spec.evidence),
    sentenceCase(spec.whenAbsent),
  ];
}

export function fieldsTable(host: Host, kind: Kind): string {
  const fields = table(
    ['Field', 'Value', 'Meaning', 'Without it'],
    host.fields[kind].map(fieldRow),
  );
  return `${fields}\n\nFor your own editor, these fields are also a [JSON Schema](${schemaHref(host, kind)}).`;
}

/** The keys of a host's options, or of a call to it. */
export function keysTable(schema: z.ZodType): string {
  const { properties = {} } = z.toJSONSchema(schema, { io: 'input' });
  const rows = Object.entries(properties as Record<string, JsonSchema>).map(([key, property]) => [
    code(key),
    describeType(property),
    property.description ?? '',
    property.default === undefined ? NONE : code(JSON.stringify(property.default)),
  ]);
  return table(['Key', 'Value', 'Meaning', 'Default'], rows);
}

/** The keys of the host's settings files that Rolecall models. Those inside some maps are all alike. */
export function settingsTable({ settingsFiles }: Host): string {
  const specs = settingsFiles.find(({ role }) => role === 'settings')?.fields ?? [];
  const rows = specs
    .filter(({ key }) => !/^(hooks|permission)\./.test(key))
    .map(({ key, description }) => [code(key), description]);
  return table(['Key', 'Meaning'], rows);
}
