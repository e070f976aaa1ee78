import fc from 'fast-check';
import { expect, test } from 'vitest';
import { completionsAt } from '@/lib/assist/completion';
import { hoverAt } from '@/lib/assist/hover';
import { vocabularyOf } from '@/lib/assist/vocabulary';
import { HOSTS, hostById } from '@/lib/hosts/registry';

/** `|` marks the caret. */
const at = (ask) => (host, kind, marked) =>
  ask(vocabularyOf(hostById(host), kind), marked.replace('|', ''), marked.indexOf('|'));
const complete = at(completionsAt);
const hover = at(hoverAt);
const labels = (...asked) => complete(...asked).map(({ label }) => label);

function accept(host, kind, marked, wanted) {
  const { range, text } = complete(host, kind, marked).find(({ label }) => label === wanted);
  const source = marked.replace('|', '');
  return source.slice(0, range.start) + text + source.slice(range.end);
}

test('offers the keys of this host and kind that are not yet used', () => {
  const keys = labels('neox', 'agent', '---\nname: a\nbase_type: plan\n|\n---\n');
  expect(keys).toContain('description');
  expect(keys).not.toContain('name');
  expect(keys).not.toContain('base');
  expect(keys).not.toContain('argument-hint');
});

test.each([
  ['nexrall', 'agent', '---\nto|\n---\n', 'tools', '---\ntools: \n---\n'],
  ['nexrall', 'agent', '---\nto|l: glob\n---\n', 'tools', '---\ntools: glob\n---\n'],
  ['nexrall', 'agent', '---\nmodel:|', 'pro', '---\nmodel: pro'],
  [
    'nexrall',
    'agent',
    '---\ntools: glob, re|\n---',
    'read_file',
    '---\ntools: glob, read_file\n---',
  ],
  ['claude-code', 'agent', '---\ntools:\n  - |\n---', 'Grep', '---\ntools:\n  - Grep\n---'],
  [
    'claude-code',
    'agent',
    '---\ntools:\n  - Read\n  - G|\n---',
    'Grep',
    '---\ntools:\n  - Read\n  - Grep\n---',
  ],
  ['claude-code', 'agent', '---\ntools: ["Re|"]\n---', 'Read', '---\ntools: ["Read"]\n---'],
  ['neox', 'agent', '---\nbase: |\n---', 'plan', '---\nbase: plan\n---'],
  ['neox', 'skill', '---\nne|\n---', 'neox.aliases', '---\nneox:\n  aliases: \n---'],
  ['neox', 'skill', '---\nneox:\n  al|\n---', 'aliases', '---\nneox:\n  aliases: \n---'],
  ['vixl', 'agent', '---\nreasoning: |\n---', 'high', '---\nreasoning: high\n---'],
  [
    'claude-code',
    'skill',
    '---\nuser-invocable: |\n---',
    'false',
    '---\nuser-invocable: false\n---',
  ],
])('%s %s: %j takes %s', (host, kind, marked, wanted, result) => {
  expect(accept(host, kind, marked, wanted)).toBe(result);
});

test('does not offer a tool that is already listed', () => {
  expect(labels('nexrall', 'agent', '---\ntools: glob, |\n---')).not.toContain('glob');
});

test.each(['---\nname: a\n---\nto|', 'to|', '---\ndescription: Reads |\n---', '---\n# to|\n---'])(
  'offers nothing in %j',
  (marked) => expect(labels('nexrall', 'agent', marked)).toEqual([]),
);

test('hover gives the meaning, the default and the docs of a key', () => {
  const { explanation, docs, range } = hover('neox', 'agent', '---\nba|se: plan\n---');
  expect(explanation).toContain('When absent: `code`');
  expect(docs.path).toBe('/docs/hosts/neox/#sub-agent-fields');
  expect(range).toEqual({ start: 4, end: 8 });
});

test('hover explains a tool and a model alias, and nothing unknown', () => {
  expect(hover('claude-code', 'agent', '---\ntools: Read, Ba|sh\n---').explanation).toContain(
    'run commands',
  );
  expect(hover('nexrall', 'agent', '---\nmodel: p|ro\n---').explanation).toContain('claude-opus-5');
  expect(hover('nexrall', 'agent', '---\nconstr|uctor: 1\n---')).toBeNull();
});

test('every range lies in the text and holds the caret, however broken the header', () => {
  const pieces = fc.constantFrom(
    '---\n',
    'tools',
    'model',
    ':',
    ' ',
    '\n',
    '- ',
    '-',
    '[',
    ',',
    'glob',
    '#',
  );
  fc.assert(
    fc.property(fc.constantFrom(...HOSTS), fc.array(pieces), fc.nat(), (host, parts, place) => {
      const text = `---\n${parts.join('')}`;
      const offset = place % (text.length + 1);
      for (const { range } of completionsAt(vocabularyOf(host, 'agent'), text, offset)) {
        expect([0, range.start, offset, range.end, text.length]).toEqual(
          [0, range.start, offset, range.end, text.length].sort((left, right) => left - right),
        );
      }
    }),
    { numRuns: 1000 },
  );
});

test('offers no tool that would cost the file', () => {
  expect(labels('gemini-cli', 'agent', '---\ntools: [|]\n---\n')).not.toContain(
    'list_background_processes',
  );
});
