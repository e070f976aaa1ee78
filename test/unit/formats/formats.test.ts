import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdits } from '@/lib/formats/edits';
import { fieldAt } from '@/lib/formats/field';
import { frontmatter } from '@/lib/formats/frontmatter';
import { json } from '@/lib/formats/json';
import { toml } from '@/lib/formats/toml';
import { textFile } from '@/lib/workspace/files';
import { LIMITS } from '@/lib/workspace/limits';

const VALUES = { name: 'scout', tools: ['read', 'grep'], limits: { turns: 3 } };

/** The same fields in each format, with a comment. In the others, `‸` marks the cursor. */
const SAMPLES = [
  {
    format: frontmatter,
    text: '---\n# ours\nname: scout\ntools: [read, grep]\nlimits:\n  turns: 3\n---\nBody\n',
    onKey: '---\nname: scout\nto‸\n---\n',
    onValue: '---\nname: scout\ntools: [read, gr‸\n---\n',
    deep: (nest) => `---\na: ${nest}\n---\n`,
  },
  {
    format: json,
    text: '{\n  // ours\n  "name": "scout",\n  "tools": ["read", "grep"],\n  "limits": { "turns": 3 }\n}\n',
    onKey: '{ "name": "scout", "to‸" }',
    onValue: '{ "name": "scout", "tools": ["read", "gr‸"',
    deep: (nest) => `{ "a": ${nest} }`,
  },
  {
    format: toml,
    text: '# ours\nname = "scout"\ntools = ["read", "grep"]\n\n[limits]\nturns = 3\n',
    onKey: 'name = "scout"\nto‸\n',
    onValue: 'name = "scout"\ntools = ["read", "gr‸\n',
    deep: (nest) => `a = ${nest}\n`,
  },
];

const anyValue = fc.oneof(
  fc.string({ unit: 'grapheme', minLength: 1 }),
  fc.constantFrom('a: b', '# c', 'yes', 'one\ntwo', '"q"', 'C:\\temp', '\u007F'),
  fc.boolean(),
  fc.nat(),
  fc.array(fc.stringMatching(/^[A-Z][a-z_]{5,8}$/), { maxLength: 3 }),
);

describe.each(SAMPLES)('$format.name', ({ format, text: sample, onKey, onValue, deep }) => {
  const parse = (text) => format.parse(textFile(text));
  const valuesIn = (text) =>
    Object.fromEntries(parse(text).entries.map(({ key, value }) => [key, value]));
  const cursorIn = (marked) => {
    const text = marked.replace('‸', '');
    const { word, ...cursor } = format.locate(text, marked.indexOf('‸'));
    return { ...cursor, word: text.slice(word.start, word.end) };
  };
  const savedForms = [sample, `\uFEFF${sample}`, sample.replaceAll('\n', '\r\n')];

  test.each(savedForms)('gives a range for each key path, however it is saved: %#', (text) => {
    expect(valuesIn(text)).toEqual(VALUES);
    const { keyRange, valueRange } = fieldAt(parse(text).entries, 'limits.turns');
    expect(text.slice(keyRange.start, keyRange.end)).toContain('turns');
    expect(text.slice(valueRange.start, valueRange.end)).toBe('3');
  });

  test('sets, adds and removes one value, and keeps all else', () => {
    fc.assert(
      fc.property(fc.constantFrom(...savedForms), anyValue, (text, value) => {
        const outline = parse(text);
        const [name, tools, limits] = outline.entries;
        const source = format.print(value);
        const { tools: _, ...withoutTools } = VALUES;
        const results = [
          [format.set(text, tools, source), { ...VALUES, tools: value }],
          ...[undefined, name, limits].map((after) => [
            format.add(text, outline, 'more', source, after),
            { ...VALUES, more: value },
          ]),
          [format.remove(text, tools), withoutTools],
        ];
        for (const [edit, expected] of results) {
          const edited = applyEdits(text, [edit]);
          expect([valuesIn(edited), parse(edited).fault]).toEqual([expected, null]);
          expect(edited).toContain('ours');
        }
      }),
    );
  });

  test('locates a cursor in half-typed text', () => {
    expect(cursorIn(onKey)).toMatchObject({
      on: 'key',
      word: 'to',
      parent: '',
      keysInUse: ['name'],
    });
    expect(cursorIn(onValue)).toMatchObject({
      on: 'value',
      key: 'tools',
      word: 'gr',
      needsQuotes: false,
    });
  });

  test('takes any part of a file, and any cursor in it', () => {
    for (let end = 0; end <= sample.length; end++) {
      const text = sample.slice(0, end);
      const ranges = [
        ...parse(text).entries.map(({ valueRange }) => valueRange),
        format.locate(text, end)?.word,
      ];
      expect(
        ranges.filter((range) => range && !(range.start <= range.end && range.end <= end)),
      ).toEqual([]);
    }
  });

  test.each([LIMITS.yamlDepth + 5, 50_000])('refuses %i levels of nesting', (depth) => {
    expect(parse(deep('['.repeat(depth) + ']'.repeat(depth))).fault.kind).toBe('too-deep');
  });
});

test('TOML lists its arrays of tables, and joins dotted keys', () => {
  const { entries } = toml.parse(
    textFile('a.b = 1\na.c = 2\n[[s.list]]\nx = 1\n[[s.list]]\nx = 2\n'),
  );
  expect(entries.map(({ key, value }) => [key, value])).toEqual([
    ['a', { b: 1, c: 2 }],
    ['s', { list: [{ x: 1 }, { x: 2 }] }],
  ]);
});
