import { describe, expect, test } from 'vitest';
import { check } from '@/lib/check/check';
import { switchRule } from '@/lib/check/switches';
import { hostById } from '@/lib/hosts/registry';
import { withChanges } from '@/lib/workspace/files';
import { pathOn, situationWith } from '@/test/support/generators';

const header = (name, lines, about = 'Does one job.') =>
  `---\nname: ${name}\ndescription: ${about}\n${lines ? `${lines}\n` : ''}---\nWork.\n`;
const agent = (lines = '', about?) => ({ agent: header('log-reader', lines, about) });
const skill = (lines = '', about?) => ({ skill: header('release-notes', lines, about) });

/** Each row: what the author did, the files, and every error or warning as "rule severity line". */
const ROWS = {
  nexrall: [
    ['two names in one item', agent('tools:\n  - glob, read_file'), 'list-form warning 4'],
    [
      'a prompt that starts like a setting',
      { agent: 'name = value is the form.\n' },
      'no-frontmatter warning 1',
    ],
    ['a blank name on a skill', { skill: header('', '') }, 'empty-value warning 2'],
    [
      'long dashes for both fences',
      { agent: header('a', 'tools: glob').replaceAll('---', '—') },
      'malformed-fence error 1',
    ],
    [
      'a fence at the end of a field',
      { agent: header('a', 'tools: glob').replace('glob\n', 'glob') },
      'malformed-fence error 1',
    ],
    [
      'a list below the fence',
      { agent: header('a', '---\ntools: glob') },
      'field-below-header error 5',
    ],
    ['an equals sign', agent('tools = glob'), 'missing-space error 4'],
    ['backticks', agent('tools: `glob`, `read_file`'), 'list-form error 4'],
    ['a dash on the line of the key', agent('tools: - glob'), 'list-form error 4'],
    ['a map of tools', agent('tools:\n  read_file: true'), 'wrong-type error 4'],
    ['a map that switches a tool off', agent('tools:\n  bash: false'), 'wrong-type error 4'],
    ['a list under metadata', agent('metadata:\n  tools: glob'), 'field-under-metadata error 5'],
    ['memory turned off with a word', agent('memory: no'), 'ambiguous-boolean warning 4'],
    ['a switch in quotes', skill('user-invocable: "false"'), 'ambiguous-boolean warning 4'],
    [
      'a version that loses a digit',
      skill('metadata:\n  version: 1.10'),
      'text-read-as-syntax warning 5',
    ],
    ['a number that stays as it is', skill('metadata:\n  version: 1.5')],
    [
      'a first word taken for a tag',
      skill('', '!important Drafts notes.'),
      'text-read-as-syntax warning 3',
    ],
    [
      'a description that starts like a quotation',
      skill('', '> Drafts notes.'),
      'unquoted-value warning 3',
    ],
    [
      'a capital in the key of the name',
      { skill: skill().skill.replace('name', 'Name') },
      'misspelled-key warning 2',
    ],
    ['allowedTools on an agent', agent('allowedTools: glob'), 'misspelled-key error 4'],
    [
      'colour codes around a line',
      agent('\u001B[1mtools: glob\u001B[0m'),
      'invisible-character error 4',
    ],
    ['a NUL after a value', agent('', 'Looks.\0'), 'invisible-character warning 3'],
    ['a no-break space', agent('tools:\u00A0glob'), 'missing-space error 4'],
    ['a singular key', agent('tool: glob'), 'misspelled-key error 4'],
    ['names without commas', agent('tools: read_file glob'), 'list-form warning 4'],
    ['a wrong name in a dash list', agent('tools:\n  - glob\n  - grep'), 'unknown-tool warning 4'],
    ['a deny list', agent('disallowedTools: Write, Bash'), 'unenforced-restriction error 4'],
    ['a test limit written as yes', agent('test_files_only: yes'), 'ambiguous-boolean error 4'],
    ['a test limit in another spelling', agent('testFilesOnly: true'), 'misspelled-key error 4'],
    [
      'a shell for a read-only agent',
      agent('tools: bash', 'Read-only audit.'),
      'broken-read-only-promise warning 3',
    ],
    ['no frontmatter', { agent: 'Tidy up.\n' }, 'no-frontmatter warning 1'],
    ['an empty file', { agent: '' }, 'no-frontmatter warning 1'],
    ['half a fence', { agent: '---\ndescription: Fin' }, 'unclosed-fence warning 1'],
    [
      'a guard under metadata',
      skill('metadata:\n  disable-model-invocation: true'),
      'field-under-metadata error 5',
    ],
    [
      'a plugin over a built-in',
      { '.nexrall/plugins/kit/agents/p.md': header('planner', '') },
      'wider-override error 2',
    ],
    [
      'a cross-client skill under a command',
      {
        '.agents/skills/tidy/SKILL.md': header('tidy', ''),
        '.nexrall/commands/tidy.md': 'Tidy.\n',
      },
      'shadowed warning 2',
    ],
    [
      'a singular folder',
      { '.nexrall/agent/a.md': header('a', 'tools: glob') },
      'wrong-location error 1',
    ],
    [
      'a folder in capitals',
      { '.nexrall/Skills/a/SKILL.md': header('a', '') },
      'wrong-location error 1',
    ],
    ['read-only as the first word of a subject', agent('', 'Read-only replicas are its field.')],
    [
      'a promise about files',
      agent('', 'Reads logs and never edits them.'),
      'broken-read-only-promise error 3',
    ],
    [
      "a wrong key on a built-in's name",
      { agent: header('reviewer', 'tool: glob') },
      'misspelled-key error 4',
    ],
    ['read-only as a subject', agent('', 'Sets up read-only replicas.')],
    ['a promise with a condition', agent('', 'Never modifies files outside tests.')],
    ['notes among the skills', { '.nexrall/skills/README.md': '# Skills\n' }],
    ['a real comment', agent('tools: glob # enough', 'Finds files. # keep short')],
  ],
  neox: [
    [
      'a wrong base in JSON',
      { '.neox/agents/a.json': '{ "name": "a", "description": "Looks.", "base": "Plan" }' },
      'invalid-choice error 1',
    ],
    [
      'a wrong key in JSON',
      { '.neox/agents/a.json': '{ "name": "a", "description": "Looks.", "Base": "plan" }' },
      'misspelled-key error 1',
    ],
    [
      'a deny list as text in JSON',
      {
        '.neox/agents/a.json':
          '{ "name": "a", "description": "Looks.", "disallowedTools": "write_file" }',
      },
      'list-form error 1',
    ],
    [
      'a wrong type in JSON',
      {
        '.neox/agents/a.json':
          '{ "name": "a", "description": "Looks.", "maxTurns": "many", "base": "plan" }',
      },
      'wrong-type warning 1',
    ],
    [
      'a sound JSON role',
      {
        '.neox/agents/a.json':
          '{ "name": "a", "description": "Looks.", "base": "plan", "maxTurns": 5 }',
      },
    ],
    ['two spellings of the base', agent('base: shell\nbase_type: plan'), 'duplicate-key error 5'],
    ['a type in place of a base', agent('type: plan'), 'unenforced-restriction error 4'],
    ['an older switch', skill('hide-from-slash-command-tool: true'), 'misspelled-key error 4'],
    ['a capitalised base', agent('base: Plan'), 'invalid-choice error 4'],
    ['an unknown base', agent('base: explore'), 'invalid-choice error 4'],
    ['a valueless base', agent('base:'), 'empty-value error 4'],
    ['a commented base', agent('base: plan # no writes'), 'comment-in-value error 4'],
    [
      'no base under read-only prose',
      agent('', 'Read-only check.'),
      'broken-read-only-promise error 3',
    ],
    ['a list beyond the base', agent('base: plan\ntools: [edit]'), 'readings-differ error 5'],
    ['a list within the base', agent('base: plan\ntools: [search]'), 'readings-differ warning 5'],
    ['an empty list', agent('tools: []'), 'blank-tool-list error 4'],
    ['items at column zero', agent('tools:\n- readfile'), 'list-form error 4'],
    ['allowed-tools', agent('allowed-tools: [readfile]'), 'misspelled-key error 4'],
    ['a deny list without brackets', agent('disallowedTools: write_file'), 'list-form error 4'],
    [
      'one shell denied',
      agent('base: shell\ndisallowedTools: [execute_shell]'),
      'partial-denial error 5',
    ],
    ['a list as text', agent('tools: readfile, search'), 'list-form warning 4'],
    ['a list over several lines', agent('tools: [\n  readfile\n  ]'), 'list-form warning 4'],
    ['a comment after the list', agent('tools: [readfile] # few'), 'list-form warning 4'],
    ['an old tool name', agent('tools: [read_file]'), 'unknown-tool warning 4'],
    ['a byte order mark', { agent: `\uFEFF${agent().agent}` }, 'byte-order-mark error 1'],
    ['a blank first line', { agent: `\n${agent().agent}` }, 'text-before-fence error 1'],
    ['a reserved name', { agent: header('verify', '') }, 'refused-name error 2'],
    ['a capital in the name', { agent: header('Verify', '') }, 'unreachable-name error 2'],
    ['a number for a name', { agent: header('12', '') }, 'wrong-type error 2'],
    ['a switch for a deny list', agent('disallowedTools: true'), 'wrong-type error 4'],
    ['an alias for a model', agent('model: inherit'), 'unknown-model warning 4'],
    ['the hyphenated guard', skill('disable-model-invocation: true'), 'misspelled-key error 4'],
    ['a guard in capitals', skill('disableModelInvocation: True'), 'ambiguous-boolean error 4'],
    [
      'a description on the next line',
      skill('', '\n  Drafts notes.'),
      'multi-line-value warning 3',
    ],
    ['a folded skill description', skill('', '>-\n  Drafts\n  notes.')],
    ['allowed-tools on a skill', skill('allowed-tools: Read')],
    ['a type with its own guard', agent('base: verify')],
  ],
  vixl: [
    ['bare words in brackets', agent('tools: [read_file, grep]'), 'list-form error 4'],
    ['a comment after the list', agent('tools: ["grep"] # few'), 'list-form error 4'],
    ['names quoted without brackets', agent('tools: "grep", "lsp"'), 'list-form error 4'],
    ['a capitalised key', agent('Tools: grep'), 'misspelled-key error 4'],
    ['an empty model', agent('model:\ntools: grep'), 'empty-value error 4'],
    [
      'a description on the next line',
      agent('tools: grep', '\n  Reads.'),
      'multi-line-value error 3',
    ],
    [
      'a space after the fence',
      { agent: agent('tools: grep').agent.replace('---', '--- ') },
      'malformed-fence error 1',
    ],
    [
      'a byte order mark',
      { agent: `\uFEFF${agent('tools: grep').agent}` },
      'byte-order-mark error 1',
    ],
    ['a deny list', agent('disallowedTools: run_terminal'), 'unenforced-restriction error 4'],
    ['a wildcard', agent('tools: git_*'), 'unknown-tool warning 4'],
    ['a parent-only tool', agent('tools: grep, ask_user'), 'unavailable-tool warning 4'],
    ['a bare model', agent('model: sonnet'), 'unknown-model error 4'],
    ['an unknown reasoning level', agent('reasoning: extreme'), 'invalid-choice warning 4'],
    ['a nested model', agent('owner:\n  model: acme::small'), 'nested-key-overrides warning 5'],
    ['a reserved name', { agent: header('plan', '') }, 'refused-name error 2'],
    ['an .mdc file', { '.vixl/agents/a.mdc': header('a', '') }, 'wrong-location error 1'],
    [
      'a manual-only skill',
      skill('disable-model-invocation: true'),
      'unenforced-restriction error 4',
    ],
    [
      "a built-in skill's name",
      { '.vixl/skills/plan/SKILL.md': header('plan', '') },
      'shadowed warning 2',
    ],
    [
      'a wider personal agent of the same name in another file',
      { ...agent('tools: grep'), '~/.vixl/agents/mine.md': header('log-reader', '') },
      'shadowed error 2',
    ],
    ['write tools in the list', agent('tools: read_file, edit_file')],
    ['an empty list', agent('tools: []')],
  ],
  arg: [
    ['no description', { agent: '---\nname: a\n---\n' }, 'missing-field error 1'],
    ['no frontmatter', { agent: 'Count.\n' }, 'no-frontmatter error 1'],
    ['a colon in the description', agent('', 'Use when: asked.'), 'unquoted-value error 3'],
    ["the API's hyphenated names", agent('tools: read-file'), 'unknown-tool warning 4'],
    ['a model with no provider', agent('model: gpt-5.4'), 'unknown-model warning 4'],
    [
      'a skill in the cross-client folder',
      { '.agents/skills/a/SKILL.md': header('a', '') },
      'wrong-location error 1',
    ],
    ['a loose skill', { '.skills/a.md': header('a', '') }, 'wrong-location error 1'],
    [
      'a manual-only skill',
      skill('disable-model-invocation: true'),
      'unenforced-restriction error 4',
    ],
    [
      'two instruction files',
      { 'CLAUDE.md': 'One.\n', 'AGENTS.md': 'Two.\n' },
      'unread-instructions warning 1',
    ],
    ['a pointer to the instructions', { 'CLAUDE.md': 'One.\n', 'AGENTS.md': 'See CLAUDE.md.\n' }],
  ],
  'claude-code': [
    ['Cyrillic letters in a key', agent('t\u043E\u043Els: Read'), 'misspelled-key error 4'],
    ['a key in another language', agent('роль: читатель')],
    [
      'fields with neither fence',
      { agent: header('a', 'tools: Read').replaceAll('---\n', '') },
      'malformed-fence error 1',
    ],
    [
      'the agent spelling of a deny list',
      skill('disallowedTools: Write'),
      'misspelled-key error 4',
    ],
    [
      'a mode that no file may set',
      agent('permissionMode: bypassPermissions'),
      'ignored-setting warning 4',
    ],
    [
      'a pattern in a deny list',
      agent('disallowedTools: WebFetch(domain:a.example)'),
      'tool-pattern warning 4',
    ],
    [
      'a personal copy without the guard',
      {
        ...skill('disable-model-invocation: true'),
        '~/.claude/skills/release-notes/SKILL.md': skill().skill,
      },
      'shadowed warning 2',
    ],
    [
      'a colon under CRLF',
      { agent: agent('', 'Use for: logs').agent.replaceAll('\n', '\r\n') },
      'unquoted-value warning 3',
    ],
    ['a colon under LF', agent('', 'Use for: logs'), 'unquoted-value warning 3'],
    [
      'a colon beside a block scalar',
      agent('color: red\nowner: @ops', '|\n  Reads.'),
      'unquoted-value error 6',
    ],
    [
      'examples with no indent',
      agent('tools: Read', 'Finds. Samples:\n\n<example>\nuser: where is it\n</example>'),
      'unindented-continuation error 5',
    ],
    [
      'three hyphens in a value',
      agent('tools: Read', 'Reads --- all.'),
      'header-cut-short error 3',
    ],
    [
      'the skill spelling of a deny list',
      agent('disallowed-tools: Bash, PowerShell, Monitor'),
      'misspelled-key error 4',
    ],
    ['a pattern', agent('tools: Read, Bash(git diff:*)'), 'tool-pattern error 4'],
    ['named sub-agents', agent('tools: Read, Agent(a, b)'), 'tool-pattern error 4'],
    ['memory', agent('tools: Read\nmemory: user'), 'memory-adds-tools error 5'],
    ['file tools denied', agent('disallowedTools: Write, Edit'), 'partial-denial warning 4'],
    ['plan mode', agent('permissionMode: plan'), 'unenforced-restriction warning 4'],
    ['no real tool', agent('tools: none'), 'unknown-tool error 4'],
    [
      'a broken guard',
      skill('stray words\ndisable-model-invocation: true', '"Ships."'),
      'invalid-yaml error 4',
    ],
    ['MCP tools and the old name', agent('tools: Read, Task, mcp__wiki__*')],
    [
      "another tool's agent",
      { '.claude/agents/a.agent.md': header('a', 'argument-hint: x\nmcp-servers:\n  a: {}') },
    ],
    ['a command with no header', { '.claude/commands/ship.md': 'Ship it.\n' }],
    ['a README', { '.claude/agents/README.md': 'Notes.\n' }],
    ['line breaks in double quotes', agent('', '"Examples:\\n<example>a</example>"')],
  ],
};

function situationFor(id, files) {
  const host = hostById(id);
  const placed = Object.entries(files).map(([key, text]) => [
    key.includes('.') ? key : pathOn(host, key),
    text,
  ]);
  return situationWith(host, Object.fromEntries(placed));
}

function serious(situation) {
  return check(situation)
    .filter(({ severity }) => severity !== 'note')
    .map(({ rule, severity, line }) => `${rule} ${severity} ${line}`);
}

describe.each(Object.entries(ROWS))('%s', (id, rows) => {
  test.each(rows)('%s', (_title, files, ...expected) => {
    expect(serious(situationFor(id, files))).toEqual(
      expected.filter((entry) => typeof entry === 'string'),
    );
  });
});

test.each([
  ['t\u03BF\u03BFls: Read', 'U+03BF', 'tools'],
  ['tools: R\u0435\u0430d', 'U+0435', 'Read'],
  ['model: h\u0430iku', 'U+0430', 'haiku'],
])('the look-alike letter in %s is named and put right', (line, codePoint, intended) => {
  const findings = check(situationFor('claude-code', agent(line)));
  const finding = findings.find(({ message }) => message.includes(codePoint));
  expect(finding.fix.edits.map(({ text }) => text)).toEqual([intended]);
});

test('a star in a tool list is explained', () => {
  const [bare] = check(situationFor('claude-code', agent('tools: *')));
  expect(bare.message).toContain('which YAML takes for an alias');
  const findings = check(situationFor('nexrall', agent('tools: "*"')));
  expect(findings.find(({ rule }) => rule === 'unknown-tool').remedy).toContain('no wildcard');
});

test('a block scalar that leaks a key is an error', () => {
  const situation = situationFor('neox', {
    agent: '---\nname: a\nbase: plan\ndescription: |\n  Text.\n  base: shell\n---\n',
  });
  expect(serious(situation)).toEqual(['multi-line-value error 4']);
});

test('a column counts from the first visible character, and marks the cause alone', () => {
  const text = `\uFEFF${agent('tools: glob, serch_files').agent}`.replaceAll('\n', '\r\n');
  const finding = check(situationFor('nexrall', { agent: text })).find(
    ({ rule }) => rule === 'unknown-tool',
  );
  expect(finding).toMatchObject({ line: 4, column: 14, endLine: 4, endColumn: 25 });
  expect(text.slice(finding.range.start, finding.range.end)).toBe('serch_files');
});

test('a rule can be turned off for one file or for the workspace, and on again', () => {
  const files = {
    '.agents/a.md': header('a', 'model: x'),
    '.agents/b.md': header('b', 'model: x'),
  };
  const situation = situationFor('arg', files);
  const flagged = (...switches) => {
    const switched = switches.reduce(
      (current, [path, state]) =>
        withChanges(current, [switchRule(current, { rule: 'unknown-model', path }, state)]),
      situation.files,
    );
    const findings = check({ ...situation, files: switched });
    return findings.filter(({ rule }) => rule === 'unknown-model').map(({ path }) => path);
  };
  expect(flagged(['.agents/a.md', 'off'])).toEqual(['.agents/b.md']);
  expect(flagged([null, 'off'])).toEqual([]);
  expect(flagged([null, 'off'], [null, 'on'])).toEqual(Object.keys(files));
});

test.each([
  [
    'takes a name',
    { '.skills/a/SKILL.md': header('b', ''), '.skills/c/SKILL.md': header('a', '') },
  ],
  [
    'overwrites a folder',
    { '.skills/A_/SKILL.md': header('A_', ''), '.skills/a/notes.txt': 'Keep.' },
  ],
])('no fix is offered that %s', (_title, files) => {
  const [path] = Object.keys(files);
  expect(check(situationFor('arg', files), path)).toMatchObject([
    { severity: 'warning', fix: null },
  ]);
});

test('a fault that another one masks says when it would bite', () => {
  const text = `\n${agent('tool: glob').agent}`;
  const [fence, key] = check(situationFor('nexrall', { agent: text }));
  expect(fence.message).not.toContain('once the header');
  expect(key.message).toContain('once the header can be read');
});
