import * as z from 'zod';
import { configSchemaWith } from '../check/config';
import { RULES } from '../check/rules';
import { KIND_LABELS, type Kind } from '../model/declaration';
import type { FieldSpec } from '../model/field-spec';
import { specFor } from '../model/field-spec';
import type { Host } from '../model/host';
import { addToGroup } from '../util/groups';
import { CONFIG_FILE } from '../workspace/config-file';

export function schemaHref(host: Host, kind: Kind): string {
  return `/schemas/${host.id}/${kind}.json`;
}

function valueSchema({ schema, description, whenAbsent, required }: FieldSpec): z.ZodType {
  const described = schema.meta({ description: `${description} Without it: ${whenAbsent}.` });
  return required ? described : described.optional();
}

/** Open to any further key, unless `otherKeys` names them. */
function mapSchema(specs: readonly FieldSpec[], otherKeys?: readonly string[]): z.ZodType {
  const shape: Record<string, z.ZodType> = {};
  const nested = new Map<string, FieldSpec[]>();
  for (const spec of specs) {
    const [parent = '', child] = spec.key.split('.');
    if (child) addToGroup(nested, parent, { ...spec, key: child });
    else for (const key of [spec.key, ...(spec.spellings ?? [])]) shape[key] = valueSchema(spec);
  }
  for (const [parent, children] of nested) {
    const [spec, map] = [specFor(specs, parent), mapSchema(children)];
    // A parent that also takes text, such as one action for every tool, keeps that form.
    const schema = spec?.choices ? z.union([z.enum(spec.choices), map]) : map;
    shape[parent] = spec ? valueSchema({ ...spec, schema }) : schema.optional();
  }
  for (const key of otherKeys ?? []) shape[key] ??= z.unknown().optional();
  return otherKeys ? z.strictObject(shape) : z.looseObject(shape);
}

/** Draft 7, which is what the language servers for YAML and TOML read. */
export function jsonSchemaFor(host: Host, kind: Kind): z.core.JSONSchema.JSONSchema {
  const title = `Fields of a ${KIND_LABELS[kind]} for ${host.name}`;
  return z.toJSONSchema(mapSchema(host.fields[kind], host.otherKeys?.[kind]).meta({ title }), {
    target: 'draft-7',
  });
}

export const CONFIG_SCHEMA_HREF = '/schemas/rolecall.json';

export function jsonSchemaOfConfig(): z.core.JSONSchema.JSONSchema {
  const schema = configSchemaWith(z.enum(RULES.map(({ id }) => id)));
  return z.toJSONSchema(schema.meta({ title: CONFIG_FILE }), { target: 'draft-7', io: 'input' });
}
