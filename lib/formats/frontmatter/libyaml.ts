// The hosts that are written in Rust read YAML much as libyaml does. js-yaml descends from the same
// parser, and needs only a few things set to agree with it.

import { CORE_SCHEMA, FAILSAFE_SCHEMA, load, type Schema, Type } from 'js-yaml';

/** A tag that the reader does not know is passed over. */
const ANY_TAG = (['scalar', 'sequence', 'mapping'] as const).map(
  (kind) => new Type('', { kind, multi: true }),
);

const NULL = new Type('tag:yaml.org,2002:null', {
  kind: 'scalar',
  resolve: (text: string | null) => text === null || /^(~|null|Null|NULL)$/.test(text),
  construct: () => null,
});

const SCHEMAS: Record<Reading['types'], Schema> = {
  core: CORE_SCHEMA.extend(ANY_TAG),
  text: FAILSAFE_SCHEMA.extend({ implicit: [NULL], explicit: ANY_TAG }),
};

const TAB_OPENS_BLOCK = /: [|>][+-]?[ \t]*\r?\n *\t/;

interface Reading {
  /** `text`: every scalar but null is the text that was written. */
  types: 'core' | 'text';
  allowsRepeatedKeys?: boolean;
}

/** js-yaml adds a line break to its input, which a block scalar on the last line then keeps. */
function withoutAddedBreak(root: unknown, source: string): unknown {
  const lastLine = source.slice(source.lastIndexOf('\n') + 1).trimStart();
  const [key, value] = Object.entries(Object(root)).at(-1) ?? [];
  const isBlock = lastLine !== '' && typeof value === 'string' && value.endsWith(`${lastLine}\n`);
  return isBlock && key ? { ...(root as object), [key]: value.slice(0, -1) } : root;
}

/** Throws where the host's parser fails. */
export function loadAsLibyaml(source: string, { types, allowsRepeatedKeys }: Reading): unknown {
  if (TAB_OPENS_BLOCK.test(source))
    throw new Error('A tab stands where the indentation is measured.');
  return withoutAddedBreak(
    load(source, { schema: SCHEMAS[types], json: allowsRepeatedKeys }),
    source,
  );
}
