import { expect, test } from 'vitest';
import { check } from '@/lib/check/check';
import { fixAll } from '@/lib/check/fixing/fix-all';
import { situationOf } from '@/lib/resolve/situation';
import { textFiles } from '@/lib/workspace/files';
import { LIMITS } from '@/lib/workspace/limits';
import { definition, numbered } from '@/test/support/definitions';

const situationWith = (host, texts) => situationOf(host, {}, textFiles(texts));
const AGENT = '.claude/agents/a.md';
const SKILL = '.claude/skills/a/SKILL.md';
const described = (description) => `---\nname: a\ndescription: ${description}\n---\nWork.\n`;

test.each([
  ['claude-code', { [AGENT]: definition('a', 'tools: Read, MultiEdit') }, 'can also write'],
  ['claude-code', { [AGENT]: definition('a', 'tools: Read, shell') }, 'run commands'],
  ['claude-code', { [AGENT]: definition('a', 'tools: read') }, 'can be started'],
  ['claude-code', { [AGENT]: definition('a', 'tools: Read, codebase') }, 'loses `codebase`'],
  ['claude-code', { [AGENT]: definition('a', 'tools: Read, “mcp__fs__write”') }, 'gains'],
  ['claude-code', { [AGENT]: definition('a', 'Hooks:\n  Stop: []') }, '`hooks` starts to apply'],
  ['claude-code', { [SKILL]: definition('a', 'allowed_tools: Bash') }, 'starts to apply'],
  ['claude-code', { [SKILL]: definition('b') }, '`b` becomes `a`'],
  ['claude-code', { [SKILL]: definition('a', 'user_invocable: false') }, 'leaves the menu'],
  [
    'claude-code',
    {
      [SKILL]: described('Use when: a "job" isn\'t done.'),
      '.neox/agents/b.md': definition('b', 'base: plan'),
    },
    'on Neox the text',
  ],
  ['claude-code', { '.claude/skills/off/a/SKILL.md': definition('a') }, 'starts to load it'],
  ['claude-code', { [AGENT]: definition('a', '', 'tools: Read\n\nWork.') }, 'the prompt changes'],
  ['nexrall', { '.nexrall/agents/a.md': `\n${definition('a')}` }, 'can also write'],
  [
    'neox',
    { '.neox/agents/a.md': `\uFEFF${definition('a')}`, '~/.neox/agents/a.md': definition('a') },
    '`~/.neox/agents/a.md` gets a rival',
  ],
  [
    'arg',
    {
      '.agents/00.md': `\n${definition('first')}`,
      ...numbered(50, (n) => [`.agents/a${n}.md`, definition(`a${n}`)]),
    },
    'past the limit',
  ],
])('on %s, case %# is left to its button, with its consequence', (host, texts, consequence) => {
  const situation = situationWith(host, texts);
  const [{ fix }] = check(situation).filter((finding) => finding.fix);
  expect(fix.caution).toContain(consequence);
  expect(fixAll(situation).changes).toEqual([]);
  expect(fixAll(situation, { isUnsafe: true }).changes).not.toEqual([]);
});

test.each([
  ['claude-code', AGENT, definition('a', 'allowed-tools: Read'), definition('a', 'tools: Read')],
  [
    'claude-code',
    AGENT,
    definition('a', 'disallowedTools: bash'),
    definition('a', 'disallowedTools: Bash'),
  ],
  ['claude-code', SKILL, described('Use when: asked.'), described('"Use when: asked."')],
  ['claude-code', AGENT, described('Posts in #ops.'), described('"Posts in #ops."')],
  ['neox', '.neox/agents/a.md', described('>-\n  Reads\n  logs.'), described('Reads logs.')],
  ['neox', '.neox/agents/a.md', `\uFEFF${definition('a')}`, definition('a')],
])('on %s, case %# is safe', (host, path, before, after) => {
  expect(fixAll(situationWith(host, { [path]: before })).changes).toEqual([
    { path, content: { type: 'text', text: after } },
  ]);
});

test('two fixes that are harmless alone are not both applied where together they grant', () => {
  const path = '.nexrall/agents/a.md';
  const text = '\n---\nname: a\ndescription: Does a job.\ntools: write_file\n\nWork.\n';
  const fixes = check(situationWith('nexrall', { [path]: text })).flatMap(({ fix }) => fix ?? []);
  expect(fixes.filter(({ caution }) => caution).map(({ caution }) => caution)).toEqual([
    expect.stringContaining('write'),
  ]);
  expect(fixes).toHaveLength(2);
});

test('a name is not replaced in a list that the host does not read as one', () => {
  const situation = situationWith('neox', {
    '.neox/agents/a.md': definition('a', 'tools: Read, Write'),
  });
  expect(fixAll(situation).changes).toEqual([]);
});

test.each(['0.md', 'z.md'])('a sub-agent does not lose to %s, a link to itself', (name) => {
  const link = `.claude/agents/${name}`;
  const files = new Map(textFiles({ [AGENT]: described('Use when a job fails.') })).set(link, {
    type: 'link',
    target: `../../${AGENT}`,
  });
  const errors = check(situationOf('claude-code', {}, files)).filter(
    ({ severity }) => severity === 'error',
  );
  expect(errors.map(({ path, rule }) => [path, rule])).toEqual([[link, 'file-not-read']]);
});

test('a host that reads the file through a link counts too', () => {
  const files = textFiles({ [AGENT]: described('Use when: a "job" isn\'t done.') });
  expect(fixAll(situationOf('claude-code', {}, files)).fixed).toHaveLength(1);
  const linked = new Map(files).set('.vixl/agents/a.md', {
    type: 'link',
    target: `../../${AGENT}`,
  });
  expect(fixAll(situationOf('claude-code', {}, linked)).fixed).toEqual([]);
});

test.each([
  'Audits pages.\\nUse before release.',
  'Option A:\\nkeep it.',
  'Covers 100%\\nof it.',
  'Waits...\\nthen runs.',
])('the line break in "%s" is no Windows path', (text) => {
  expect(check(situationWith('claude-code', { [SKILL]: described(`"${text}"`) }))).toEqual([]);
});

test('a header past the limit gets its findings and no fix', () => {
  const lines = 'key: a: b\n'.repeat(LIMITS.fixedHeaderText / 10);
  const findings = check(situationWith('claude-code', { [AGENT]: definition('a', lines) }));
  expect(findings.map(({ rule }) => rule)).toContain('unquoted-value');
  expect(findings.filter(({ fix }) => fix)).toEqual([]);
});

test('a JSON role is fixed as JSON', () => {
  const path = '.neox/agents/a.json';
  const situation = situationWith('neox', {
    [path]: '{\n  "description": "Reads.",\n  "Base": "Plan"\n}\n',
  });
  expect(fixAll(situation).changes[0].content.text).toBe(
    '{\n  "name": "a",\n  "description": "Reads.",\n  "base": "plan"\n}\n',
  );
});
