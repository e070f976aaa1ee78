import { fieldAt, type Range } from '../../formats/field';
import type { Definition } from '../../model/definition';

/** The `name` value, where that is what gives the definition its name. */
export function nameRangeOf({ fields, name }: Definition): Range | undefined {
  const field = fieldAt(fields, 'name');
  return typeof field?.value === 'string' && `:${name}`.endsWith(`:${field.value.trim()}`)
    ? field.valueRange
    : undefined;
}
