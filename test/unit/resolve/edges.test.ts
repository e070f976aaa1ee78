import { describe, expect, test } from 'vitest';
import { resolve } from '@/lib/resolve/resolve';
import { situationOf } from '@/lib/resolve/situation';
import { spawn } from '@/lib/resolve/spawn';
import { textFile } from '@/lib/workspace/files';
import { definition } from '@/test/support/definitions';

const link = (target) => ({ type: 'link', target });

function resolved(host, files, options = {}) {
  const entries = Object.entries(files).map(([path, file]) => [
    path,
    typeof file === 'string' ? textFile(file) : file,
  ]);
  return resolve(situationOf(host, options, new Map(entries)));
}

/** Each listed file as "status" or "status cause". */
function verdicts(...inputs) {
  const listed = resolved(...inputs).definitions.filter(({ filePath }) => filePath);
  return Object.fromEntries(
    listed.map(({ path, status, reason }) => [
      path,
      status === 'active' ? status : `${status} ${reason.cause}`,
    ]),
  );
}

describe('symbolic links', () => {
  const shared = { 'shared/a.md': definition('a'), 'shared/s/SKILL.md': definition('s') };

  test.each([
    ['neox', '.neox', 'skipped link', 'active'],
    ['vixl', '.vixl', 'active', 'skipped link'],
    ['nexrall', '.nexrall', 'active', 'active'],
  ])('%s follows the ones that it really does', (host, folder, agent, skill) => {
    const links = {
      [`${folder}/agents/a.md`]: link('../../shared/a.md'),
      [`${folder}/skills/s`]: link('../../shared/s'),
    };
    expect(verdicts(host, { ...shared, ...links })).toEqual({
      [`${folder}/agents/a.md`]: agent,
      [`${folder}/skills/s/SKILL.md`]: skill,
    });
  });

  test('a link to the whole folder is always followed', () => {
    expect(
      verdicts('neox', { 'shared/a.md': definition('a'), '.neox/agents': link('../shared') }),
    ).toEqual({
      '.neox/agents/a.md': 'active',
    });
  });

  test('on Vixl a link out of the project is left out, and still hides the personal file', () => {
    const files = {
      '/elsewhere/a.md': definition('a'),
      '.vixl/agents/a.md': link('/elsewhere/a.md'),
      '~/.vixl/agents/a.md': definition('a'),
    };
    expect(verdicts('vixl', files)).toEqual({
      '.vixl/agents/a.md': 'skipped unreadable',
      '~/.vixl/agents/a.md': 'shadowed outranked',
    });
  });

  test('on Claude Code one target loads once', () => {
    const links = {
      '.claude/skills/a': link('../../shared/s'),
      '.claude/skills/b': link('../../shared/s'),
    };
    expect(Object.values(verdicts('claude-code', { ...shared, ...links }))).toEqual([
      'active',
      'skipped link',
    ]);
  });

  test('a loop and a dead end each get a verdict', () => {
    const files = {
      '.skills/gone': link('../nowhere'),
      '.agents/a.md': link('b.md'),
      '.agents/b.md': link('a.md'),
    };
    expect(new Set(Object.values(verdicts('arg', files)))).toEqual(new Set(['skipped not-read']));
    expect(Object.keys(verdicts('arg', files)).sort()).toEqual(Object.keys(files).sort());
  });
});

test('Nexrall disables the project without trust, and orders plugins by path', () => {
  const files = {
    '.nexrall/plugins/a/commands/x.md': 'Do.',
    '.nexrall/plugins/b/skills/x/SKILL.md': definition('x'),
    '~/.agents/skills/x/SKILL.md': definition('x'),
  };
  expect(Object.values(verdicts('nexrall', files))).toEqual([
    'active',
    'shadowed outranked',
    'shadowed outranked',
  ]);
  expect(Object.values(verdicts('nexrall', files, { trusted: false }))).toEqual([
    'disabled location-off',
    'disabled location-off',
    'active',
  ]);
});

test('a Neox role that throws loses those registered after it', () => {
  const files = {
    '~/.neox/agents/z.md': definition('z'),
    '.neox/agents/a.md': definition('a', 'disallowedTools: true'),
    '.neox/agents/b.md': definition('b'),
  };
  expect(verdicts('neox', files)).toEqual({
    '~/.neox/agents/z.md': 'active',
    '.neox/agents/a.md': 'skipped reader-crash',
    '.neox/agents/b.md': 'skipped taken-down',
  });
});

test('a dormant Neox skill does not replace an ordinary one', () => {
  const files = {
    '.neox/skills/s/SKILL.md': definition('s', 'paths: src/**'),
    '~/.neox/skills/s/SKILL.md': definition('s'),
  };
  expect(Object.values(verdicts('neox', files))).toEqual(['shadowed outranked', 'active']);
});

test.each([
  ['say "hi"', 'say "hi'],
  ['one\n  two', 'one two'],
  ['|\n  one\n  two\n', 'one\ntwo'],
  ['>\n  one\n  two\n\n  three', 'one two\nthree'],
  ['\n  next line', '[object Object]'],
  ['kept # comment', 'kept # comment'],
  ['x'.repeat(201), `${'x'.repeat(199)}…`],
])('Neox reads the skill description %j', (written, read) => {
  const text = `---\nname: s\ndescription: ${written}\n---\n`;
  expect(
    resolved('neox', { '.neox/skills/s/SKILL.md': text }).catalog.skill.at(-1).description,
  ).toBe(read);
});

test('arg gives no slot to a skipped or shadowed file, and frees none for a disabled one', () => {
  const names = Array.from({ length: 51 }, (_, index) => `s${String(index).padStart(2, '0')}`);
  const skills = Object.fromEntries(
    names.map((name) => [`.skills/${name}/SKILL.md`, definition(name)]),
  );
  const files = {
    ...skills,
    '.skills/a/SKILL.md': 'Bare.',
    '.skills/s00x/SKILL.md': definition('s00'),
  };
  expect(verdicts('arg', files, { disabled_skills: ['s00'] })).toMatchObject({
    '.skills/s00/SKILL.md': 'disabled turned-off',
    '.skills/s00x/SKILL.md': 'shadowed twin',
    '.skills/s49/SKILL.md': 'active',
    '.skills/s50/SKILL.md': 'skipped over-limit',
  });
});

test("another host's supporting files and manifests are not listed", () => {
  const files = {
    '.agents/skills/s/SKILL.md': definition('s'),
    '.agents/skills/s/references/notes.md': definition('notes'),
    '.nexrall/plugins/kit/plugin.json': '{}',
  };
  expect(verdicts('arg', files)).toEqual({ '.agents/skills/s/SKILL.md': 'skipped other-host' });
});

describe('Claude Code', () => {
  const namesOf = (definitions) =>
    definitions
      .filter(({ filePath }) => filePath)
      .map(({ name }) => name)
      .sort();

  test("a sub-folder's skill is dormant until visited, and takes a prefix on a clash", () => {
    const files = {
      '.claude/skills/ship/SKILL.md': 'A.',
      'web/.claude/skills/ship/SKILL.md': 'B.',
    };
    expect(verdicts('claude-code', files)['web/.claude/skills/ship/SKILL.md']).toBe(
      'disabled location-off',
    );
    expect(namesOf(resolved('claude-code', files, { visitedDirs: ['web'] }).catalog.skill)).toEqual(
      ['ship', 'web:ship'],
    );
  });

  test('a skill goes by its folder when another command holds its name', () => {
    const files = {
      '.claude/skills/a/SKILL.md': definition('b'),
      '.claude/skills/b/SKILL.md': 'B.',
    };
    expect(namesOf(resolved('claude-code', files).catalog.skill)).toEqual(['a', 'b']);
  });

  test("an agent that the plugin's manifest lists has no sub-folder in its id", () => {
    const files = {
      'kit/.claude-plugin/plugin.json': '{ "name": "kit", "agents": ["./agents/db/a.md"] }',
      'kit/agents/db/a.md': definition('a'),
      'kit/agents/db/b.md': definition('b'),
    };
    expect(
      namesOf(resolved('claude-code', files, { plugins: { kit: 'kit' } }).catalog.agent),
    ).toEqual(['kit:a']);
  });

  test('a blocked alias drops to the newest allowed model of its family', () => {
    const options = { availableModels: ['claude-opus-4-8', 'claude-opus-4-10'] };
    expect(spawn(resolved('claude-code', {}, options), { model: 'opus' }).model).toBe(
      'claude-opus-4-10',
    );
  });
});

test('every parsed value has the range of its source', () => {
  const text =
    '\uFEFF---\r\nname: "a"\r\ndescription: Use for: logs\r\ntools: glob, read_file\r\n---\r\n';
  const { fields } = resolved('nexrall', { '.nexrall/agents/a.md': text }).definitions[0];
  const source = ({ start, end }) => text.slice(start, end);
  expect(fields.map(({ valueRange }) => source(valueRange))).toEqual([
    '"a"',
    'Use for: logs',
    'glob, read_file',
  ]);
  expect(fields[2].items.map(({ range }) => source(range))).toEqual(['glob', 'read_file']);
});

test('a mistyped host, option or request key gets a suggestion', () => {
  expect(() => resolved('nexral', {})).toThrow('Did you mean "nexrall"?');
  expect(() => resolved('vixl', {}, { homechat: true })).toThrow('Did you mean "homeChat"?');
  expect(() => spawn(resolved('neox', {}), { runing: 3 })).toThrow('Did you mean "running"?');
});

test('a model that gets the call refused is not called chosen', () => {
  const resolution = resolved('vixl', { '.vixl/agents/a.md': definition('a') });
  const lockOf = (lockedModel) =>
    spawn(resolution, { agent: 'a', lockedModel }).modelSteps[0].outcome;
  expect(lockOf('openai::gpt-5')).toBe('chosen');
  expect(lockOf('gpt-5')).toBe('refused');
});
