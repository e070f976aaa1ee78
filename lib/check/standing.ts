// What the rules on a definition's standing need to know of the whole workspace, worked out once.

import { fieldAt, type Range } from '../frontmatter/field';
import type { Definition } from '../resolve/definition';
import type { Resolution } from '../resolve/resolve';
import { oncePer } from '../workspace/once-per';

const byIdentity = oncePer(({ definitions }: Resolution) => {
  const groups = new Map<string, Definition[]>();
  for (const definition of definitions) {
    const key = `${definition.kind} ${definition.identity}`;
    const group = groups.get(key);
    if (group) group.push(definition);
    else groups.set(key, [definition]);
  }
  return groups;
});

/** Every definition of this kind and name, itself included, by strength of location. */
export function namesakesOf({ kind, identity }: Definition, resolution: Resolution): Definition[] {
  return byIdentity(resolution).get(`${kind} ${identity}`) ?? [];
}

/** The `name` value, where that is what gives the definition its name. */
export function nameRangeOf({ fields, name }: Definition): Range | undefined {
  const field = fieldAt(fields, 'name');
  return typeof field?.value === 'string' && field.value.trim() === name
    ? field.valueRange
    : undefined;
}
