import { describe, expect, test } from 'vitest';
import { convertFile, convertWorkspace } from '@/lib/convert/convert';
import { onEveryHost } from '@/lib/convert/every-host';
import { translateModel } from '@/lib/convert/model';
import { hostById } from '@/lib/hosts/registry';
import { textFile } from '@/lib/workspace/files';
import { definition } from '@/test/support/definitions';
import { pathOn, situationWith } from '@/test/support/generators';

function convert(from, to, kind, text) {
  const path = pathOn(hostById(from), kind, 'scout');
  return convertFile(situationWith(hostById(from), { [path]: text }), to, path);
}

test.each([
  [
    'claude-code',
    'tools: Read, Grep, Edit\nmodel: opus',
    'nexrall',
    'tools: read_file, search_files, edit_file\nmodel: claude-opus-5',
  ],
  [
    'claude-code',
    'tools: Read, Glob\neffort: high',
    'vixl',
    'tools: ["read_file", "glob_files"]\nreasoning: high',
  ],
  ['claude-code', 'tools: Read, Bash(git diff:*)', 'arg', 'tools: read_file'],
  ['claude-code', 'tools: Read\nmemory: project', 'nexrall', 'tools: read_file\nmemory: project'],
  ['claude-code', 'tools: Read, Bash', 'neox', 'base: verify'],
  ['claude-code', 'tools: Read, Write\nmaxTurns: 5', 'neox', 'base: code\nmaxTurns: 5'],
  ['claude-code', '', 'neox', 'base: shell'],
  ['claude-code', 'model: inherit', 'arg', ''],
  [
    'nexrall',
    'tools: read_file, write_file, bash\ntest_files_only: true',
    'claude-code',
    'tools: Read',
  ],
  ['nexrall', 'tools: read_file\nmemory: true', 'claude-code', 'tools: Read'],
  ['vixl', 'tools: read_file, run_terminal', 'arg', 'tools: read_file'],
  ['vixl', 'tools: edit_file, run_terminal', 'arg', 'tools: edit_file, run_bash'],
  ['neox', 'base: verify\ntools: [readfile, execute_shell]', 'claude-code', 'tools: Read'],
])('an agent of %s with %j becomes one of %s with %j', (from, lines, to, expected) => {
  expect(convert(from, to, 'agent', definition('scout', lines)).text).toBe(
    definition('scout', expected),
  );
});

test.each([
  ['pro', 'nexrall', 'arg', 'anthropic/claude-opus-5'],
  ['anthropic/claude-haiku-4.5', 'arg', 'vixl', 'anthropic::claude-haiku-4-5'],
  ['anthropic::claude-sonnet-4-5', 'vixl', 'arg', 'anthropic/claude-sonnet-4.5'],
  ['gpt-5.4', 'neox', 'vixl', 'openai::gpt-5.4'],
  ['haiku', 'arg', 'claude-code', 'haiku'],
  ['gpt-5.4', 'nexrall', 'claude-code', null],
  ['house-model', 'neox', 'vixl', null],
])('the model %s of %s is, on %s, %s', (model, from, to, expected) => {
  expect(translateModel(model, hostById(from).models, hostById(to).models)).toBe(expected);
});

test('every field is reported as kept, translated or dropped', () => {
  const { fields } = convert(
    'claude-code',
    'arg',
    'agent',
    definition('scout', 'tools: Read\ncolor: red\nowner: ops'),
  );
  expect(Object.fromEntries(fields.map(({ key, fate }) => [key, fate]))).toEqual({
    name: 'kept',
    description: 'kept',
    tools: 'translated',
    color: 'dropped',
    owner: 'dropped',
  });
});

test.each([
  ['plan', 'neox', 'plan-agent'],
  ['reviewer', 'nexrall', 'reviewer-agent'],
  ['Log Reader', 'neox', 'log-reader'],
])('the name %s becomes one that %s can call', (name, to, expected) => {
  expect(convert('claude-code', to, 'agent', definition(name, 'tools: Read')).text).toContain(
    `name: ${expected}\n`,
  );
});

describe('a skill', () => {
  test('keeps its guard under the name that the target reads, or is refused where it would lose it', () => {
    const text = definition('scout', 'disable-model-invocation: true\nmetadata:\n  team: docs');
    expect(convert('claude-code', 'neox', 'skill', text).text).toBe(
      definition('scout', 'disableModelInvocation: true\nmetadata:\n  team: docs'),
    );
    expect(convert('claude-code', 'arg', 'skill', text)).toMatchObject({
      ok: false,
      reason: expect.stringContaining('cannot keep it from the model'),
    });
  });

  test('keeps its allowlist, or is refused where it would gain write power', () => {
    const text = definition('scout', 'tools: read_file');
    expect(convert('arg', 'neox', 'skill', text).text).toContain(
      'neox:\n  allowedTools: [readfile]\n',
    );
    expect(convert('arg', 'claude-code', 'skill', text).text).toMatch(
      /disallowed-tools: .*Write.*Bash/,
    );
    expect(convert('arg', 'vixl', 'skill', text)).toMatchObject({
      ok: false,
      reason: expect.stringContaining('write'),
    });
  });

  test('never starts to run commands, hooks or approvals that were inert', () => {
    expect(
      convert('arg', 'claude-code', 'skill', definition('scout', '', 'Run !`rm -r .`')).ok,
    ).toBe(false);
    const inert = definition('scout', 'hooks:\n  Stop: rm\nallowed-tools: Bash');
    expect(convert('neox', 'claude-code', 'skill', inert).text).toBe(definition('scout'));
  });
});

test('a workspace stops at what the target loads, and refuses what was not in effect', () => {
  const agents = Array.from({ length: 51 }, (_, n) => [
    `.claude/agents/a${n + 10}.md`,
    definition(`a${n}`),
  ]);
  const files = { ...Object.fromEntries(agents), '.claude/agents/z.md': 'No header.' };
  const refused = convertWorkspace(situationWith(hostById('claude-code'), files), 'arg').filter(
    ({ ok }) => !ok,
  );
  expect(refused).toMatchObject([
    { path: '.claude/agents/a60.md', reason: expect.stringContaining('at most 50') },
    { path: '.claude/agents/z.md', reason: expect.stringContaining('not in effect') },
  ]);
});

test('one file on every host loads, loses something or is skipped', () => {
  const text = '---\nname: verify\ndescription: Checks.\ntools: Read\n---\nCheck.\n';
  const glances = onEveryHost(textFile(text), 'agent', 'verify.md');
  expect(Object.fromEntries(glances.map(({ hostId, verdict }) => [hostId, verdict]))).toMatchObject(
    {
      nexrall: 'loses',
      neox: 'skipped',
      vixl: 'loses',
      arg: 'loses',
      'claude-code': 'loads',
    },
  );
});
