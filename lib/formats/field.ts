/** Offsets in UTF-16 units into the file's exact text, byte order mark included. */
export interface Range {
  start: number;
  end: number;
}

export interface Item {
  value: unknown;
  range: Range;
  /** The members, when the value is a list. */
  items?: Item[];
  /** The nested fields, when the value is a map. */
  children?: Field[];
}

/** One `key: value` of a header, as some reader understood it. */
export interface Field {
  key: string;
  keyRange: Range;
  value: unknown;
  valueRange: Range;
  /** The members, when the value is a list. */
  items?: Item[];
  /** The nested fields, when the value is a map. */
  children?: Field[];
}

/** What a reader made of a file: the fields in effect, each key once, and the text after them. */
export interface Header {
  /** `code`: the host runs the header as a program, so its fields are unknown. */
  state: 'read' | 'missing' | 'invalid' | 'code';
  fields: Field[];
  body: string;
}

/** Finds `key`, or `parent.child` one level down. */
export function fieldAt(fields: readonly Field[], key: string): Field | undefined {
  const dot = key.indexOf('.');
  if (dot < 0) return fields.findLast((field) => field.key === key);
  return fieldAt(fieldAt(fields, key.slice(0, dot))?.children ?? [], key.slice(dot + 1));
}

export function valueAt(fields: readonly Field[], key: string): unknown {
  return fieldAt(fields, key)?.value;
}

/** Keeps the last field of each key. */
export function lastOfEachKey(fields: readonly Field[]): Field[] {
  return [...new Map(fields.map((field) => [field.key, field])).values()];
}

export function itemOfField({ value, valueRange, items, children }: Field): Item {
  return { value, range: valueRange, items, children };
}

/** The range of what `path` leads to inside an item, or of the last thing that is there on the way. */
export function rangeAt(item: Item, [step, ...rest]: readonly PropertyKey[]): Range {
  const field = item.children?.findLast(({ key }) => key === step);
  const next = typeof step === 'number' ? item.items?.[step] : field && itemOfField(field);
  return next ? rangeAt(next, rest) : item.range;
}
