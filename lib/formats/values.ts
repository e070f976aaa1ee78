import { type Field, fieldAt, type Item, valueAt } from './field';

/** A scalar as trimmed text; null when it is absent, blank, a list or a map. */
export function textOf(fields: readonly Field[], key: string): string | null {
  const value = valueAt(fields, key);
  if (value === undefined || typeof value === 'object') return null;
  return String(value).trim() || null;
}

/** Text exactly as parsed; null for any other value. */
export function stringAt(fields: readonly Field[], key: string): string | null {
  const value = valueAt(fields, key);
  return typeof value === 'string' ? value : null;
}

/** `true` or `false`, bare or quoted; null for anything else. */
export function flagOf(fields: readonly Field[], key: string): boolean | null {
  const text = textOf(fields, key);
  return text === 'true' || text === 'false' ? text === 'true' : null;
}

export function splitNames(text: string): string[] {
  return text
    .split(',')
    .map((name) => name.trim())
    .filter((name) => name !== '');
}

/** A YAML list, or one comma-separated string; null when the field is absent, blank or a map. */
export function namesAt(fields: readonly Field[], key: string): string[] | null {
  const field = fieldAt(fields, key);
  if (field?.items) {
    const scalars = field.items.filter(({ value }) => typeof value !== 'object');
    return scalars.map(({ value }) => String(value).trim());
  }
  const text = textOf(fields, key);
  return text === null ? null : splitNames(text);
}

/** Finds each name's place in the source of `field`, in order. */
export function locateNames(text: string, field: Field, names: readonly string[]): Item[] {
  if (field.items?.length === names.length) {
    return field.items.map((item, index) => ({ value: names[index], range: item.range }));
  }
  const source = text.slice(field.valueRange.start, field.valueRange.end);
  let from = 0;
  return names.map((value) => {
    const index = from < 0 ? -1 : source.indexOf(value, from);
    // An escape hides a name from this search; giving up then keeps the search linear.
    from = index < 0 ? -1 : index + value.length;
    if (index < 0) return { value, range: field.valueRange };
    const start = field.valueRange.start + index;
    return { value, range: { start, end: start + value.length } };
  });
}

/** The fields, with a range for each of the names that the host made of `key`. */
export function withNames(
  text: string,
  fields: readonly Field[],
  key: string,
  names: readonly string[] | null,
): Field[] {
  return fields.map((field) =>
    field.key === key && names ? { ...field, items: locateNames(text, field, names) } : field,
  );
}

/** The texts of a list exactly as parsed; null when the field is no list. */
export function textsOf(fields: readonly Field[], key: string): string[] | null {
  const value = valueAt(fields, key);
  return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : null;
}

export function keysAt(fields: readonly Field[], key: string): string[] {
  return (fieldAt(fields, key)?.children ?? []).map((child) => child.key);
}

/** Splits at commas and spaces, except inside the parentheses of a pattern. */
export function splitEntries(list: string): string[] {
  return list.match(/(?:[^\s,(]+|\([^)]*\)?)+/g) ?? [];
}
