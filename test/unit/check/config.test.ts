import { expect, test } from 'vitest';
import { completionsAt } from '@/lib/assist/completion';
import { planMove } from '@/lib/assist/new-path';
import { vocabularyAt } from '@/lib/assist/vocabulary';
import { check } from '@/lib/check/check';
import { switchRule } from '@/lib/check/switches';
import { jsonSchemaOfConfig } from '@/lib/docs/json-schema';
import { findingsIn, noticesOf } from '@/lib/session/session';
import { textAt, textFiles, withChanges } from '@/lib/workspace/files';
import { sessionWith } from '@/test/support/audits';
import { definition } from '@/test/support/definitions';

const AGENTS = {
  '.claude/agents/a.md': definition('a'),
  '.claude/agents/old/[b].md': definition('b'),
};
const sessionUnder = (config) =>
  sessionWith({ ...AGENTS, 'rolecall.json': JSON.stringify(config) });
const severitiesUnder = (config) =>
  findingsIn(sessionUnder(config)).map(({ finding }) => finding.severity);
const RULE = 'unrestricted-agent';

test.each([
  [{}, ['note', 'note']],
  [{ ignore: ['**/old'] }, ['note']],
  [{ ignore: ['./.claude/agents/'] }, []],
  [{ ignore: ['.claude', '!**/old'] }, ['note']],
  [{ ignore: ['*.md'] }, ['note', 'note']],
  [{ severity: { [RULE]: 'error' } }, ['error', 'error']],
  [{ files: [{ path: '.claude/agents/old/[b].md', off: [RULE] }] }, ['note']],
  [{ files: [{ path: '.claude/**/*.md', off: [RULE] }] }, []],
  [
    {
      severity: { [RULE]: 'error' },
      files: [{ path: '**/a.md', severity: { [RULE]: 'warning' } }],
    },
    ['warning', 'error'],
  ],
])('under %j the findings are %j', (config, expected) => {
  expect(severitiesUnder(config)).toEqual(expected);
});

test('what is ignored is named, and the settings cannot ignore themselves', () => {
  const session = sessionUnder({ ignore: ['**'], severity: { 'no-such-rule': 'note' } });
  expect(noticesOf(session).join()).toContain('ignored in `rolecall.json`');
  expect(findingsIn(session).map(({ finding }) => finding.rule)).toEqual(['idle-switch']);
});

test('a value that cannot be used is pointed at', () => {
  const text = '{\n  "severity": { "shadowed": "warn" }\n}';
  expect(check(sessionWith({ 'rolecall.json': text }).situation)).toMatchObject([
    { line: 2, column: 29, remedy: 'Write `error`, `warning` or `note`.' },
  ]);
});

test('a switch keeps the other keys', () => {
  const config = {
    ignore: ['old'],
    severity: { shadowed: 'error' },
    files: [{ path: 'a.md', severity: { shadowed: 'note' } }],
  };
  const files = textFiles({ 'rolecall.json': JSON.stringify(config) });
  const off = withChanges(files, [switchRule(files, { rule: RULE, path: './a.md' }, 'off')]);
  expect(JSON.parse(textAt(off, 'rolecall.json'))).toMatchObject({
    ...config,
    files: [{ off: [RULE] }],
  });
  expect(
    JSON.parse(switchRule(off, { rule: RULE, path: 'a.md' }, 'on').content.text),
  ).toMatchObject({ ...config, files: [{ off: [] }] });
});

test('paths follow a file or a folder that moves, and the rest keeps its bytes', () => {
  const text = (folder) =>
    `\uFEFF{\r\n\t"ignore": ["${folder}/*.txt", "x"], "files": [{ "path":"${folder}/[b].md", "off": ["a"] }] }`;
  const files = textFiles({ ...AGENTS, 'rolecall.json': text('.claude/agents/old') });
  const { changes } = planMove(files, '.claude/agents/old', '.claude/agents/new');
  expect(textAt(withChanges(files, changes), 'rolecall.json')).toBe(text('.claude/agents/new'));
});

test.each([
  ['{ "|" }', 'ignore'],
  ['{ "hosts": ["|"] }', 'codex'],
  ['{ "off": ["|"] }', RULE],
  ['{ "severity": { "|" } }', RULE],
  ['{ "severity": { "shadowed": "|" } }', 'warning'],
  ['{ "files": [{ "|" }] }', 'path'],
  ['{ "files": [{ "off": ["|"] }] }', RULE],
])('%s completes to %s', (marked, label) => {
  const vocabulary = vocabularyAt(sessionUnder({}), 'rolecall.json');
  const offered = completionsAt(vocabulary, marked.replace('|', ''), marked.indexOf('|'));
  expect(offered.map((completion) => completion.label)).toContain(label);
});

test('the published schema requires nothing, and lists the rules', () => {
  const { required, properties } = jsonSchemaOfConfig();
  expect(required).toBeUndefined();
  expect(properties.off.items.enum).toContain(RULE);
  expect(properties.severity.required).toBeUndefined();
});
