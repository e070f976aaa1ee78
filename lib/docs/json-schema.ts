import * as z from 'zod';
import { KIND_LABELS, type Kind } from '../model/declaration';
import type { FieldSpec } from '../model/field-spec';
import type { Host } from '../model/host';
import { addToGroup } from '../util/groups';

export function schemaHref(host: Host, kind: Kind): string {
  return `/schemas/${host.id}/${kind}.json`;
}

function valueSchema({ schema, description, whenAbsent, required }: FieldSpec): z.ZodType {
  const described = schema.meta({ description: `${description} Without it: ${whenAbsent}.` });
  return required ? described : described.optional();
}

/** Open to other keys, because every host passes over those that it does not know. */
function headerSchema(specs: readonly FieldSpec[]): z.ZodType {
  const shape: Record<string, z.ZodType> = {};
  const nested = new Map<string, FieldSpec[]>();
  for (const spec of specs) {
    const [parent = '', child] = spec.key.split('.');
    if (child) addToGroup(nested, parent, { ...spec, key: child });
    else for (const key of [spec.key, ...(spec.spellings ?? [])]) shape[key] = valueSchema(spec);
  }
  for (const [parent, children] of nested) shape[parent] = headerSchema(children).optional();
  return z.looseObject(shape);
}

/** Draft 7, which is what YAML language servers read. */
export function jsonSchemaFor(host: Host, kind: Kind): z.core.JSONSchema.JSONSchema {
  const title = `Frontmatter of a ${KIND_LABELS[kind]} for ${host.name}`;
  return z.toJSONSchema(headerSchema(host.fields[kind]).meta({ title }), { target: 'draft-7' });
}
