// For each rule, files that come close to its fault and must not raise it.
import { describe, expect, test } from 'vitest';
import { check } from '@/lib/check/check';
import { examplesOf } from '@/lib/check/examples';
import { Sample } from '@/lib/check/examples/sample';
import { RULES } from '@/lib/check/rules';
import { pathIn } from '@/lib/model/location';
import { numbered } from '@/test/support/definitions';
import { situationWith } from '@/test/support/generators';

const agent = (lines) => (sample) => ({
  [sample.path('agent')]: sample.text('agent', ...call(lines, sample)),
});
const skill = (lines) => (sample) => ({
  [sample.path('skill')]: sample.text('skill', ...call(lines, sample)),
});
const call = (lines, sample) => [typeof lines === 'function' ? lines(sample) : lines].flat();
const edited = (kind, from, to) => (sample) => ({
  [sample.path(kind)]: sample.text(kind).replace(from, to),
});
const withBody = (body) => edited('agent', /$/, `\n${body}\n`);
const skillBody =
  (body, ...lines) =>
  (sample) => ({
    [sample.path('skill')]: `${sample.text('skill', ...lines)}\n${body}\n`,
  });
const settings =
  (role, value, beside = {}) =>
  (sample) => ({
    [sample.settingsPath(role)]: typeof value === 'string' ? value : JSON.stringify(value),
    ...beside,
  });
const GUARD = {
  PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: 'true', async: true }] }],
};
const tools = (sample, ...operations) =>
  `${sample.key('agent', 'tools')}: ${sample.list(sample.tools(...operations))}`;
const named = (sample, kind, file, name = file) => ({
  [sample.path(kind, file)]: sample.text(kind, `name: ${name}`),
});
/** The same name in the strongest folder of a kind, and in the next. */
function inTwoScopes(sample, kind, strongText, weakText) {
  const [strong, weak] = sample
    .folders(kind)
    .filter(({ layout }) => kind === 'agent' || layout === 'folders');
  const name = kind === 'agent' ? 'log-reader' : 'release-notes';
  return { [pathIn(strong, name)]: strongText, [pathIn(weak, name)]: weakText };
}

const NEAR_MISSES = {
  'byte-order-mark': [withBody('A mark \uFEFF in the prompt.')],
  'carriage-returns': [edited('agent', /\n/g, '\r\n'), withBody('One\rtwo.')],
  'unclosed-fence': [edited('agent', /\n\n.*\n$/, '')],
  'text-before-fence': [withBody('Example:\n\n---\nname: other\n---')],
  'malformed-fence': [withBody('----'), edited('agent', /\n/g, '\r\n')],
  'header-cut-short': [agent('description: Reads logs -- and traces.'), withBody('One --- two.')],
  'field-below-header': [
    withBody('tools: whichever you have'),
    edited('agent', '\nQuote', '\nNote: quote'),
  ],
  'invisible-character': [agent('description: Reads logs 👩‍💻 and\u00A0traces.')],
  'misspelled-key': [agent('mode: quick'), agent('notes: none')],
  'missing-space': [agent('description: Reads https://logs.example at 10:30.')],
  'misindented-key': [skill('metadata:\n  name: docs')],
  'tab-indentation': [agent('description: "Reads\tlogs."'), withBody('\tIndented.')],
  'unindented-continuation': [skill('description: Drafts notes\n  for a release.')],
  'backslash-escape': [
    skill('description: "Drafts notes.\\nUse at a release."'),
    skill('description: "Lists C:\\\\temp."'),
    skill('description: Lists C:\\temp.'),
  ],
  'unquoted-value': [skill('description: Drafts notes at 10:30, "briefly".')],
  'invalid-yaml': [agent('# work in progress')],
  'duplicate-key': [skill('metadata:\n  description: other')],
  'comment-cuts-value': [
    skill('description: Drafts notes for C# code.'),
    skill('description: Drafts notes. # short'),
  ],
  'text-read-as-syntax': [skill('metadata:\n  version: 1.5'), skill('description: Q&A notes!')],
  'list-form': [agent((sample) => tools(sample, 'read'))],
  'multi-line-value': [agent('owner: >-\n  the platform\n  team')],
  'comment-in-value': [agent('description: Reads C# logs.'), agent('owner: us # for now')],
  'undecoded-escape': [agent('description: "Reads logs."'), agent(`description: 'Reads "logs".'`)],
  'nested-key-overrides': [agent('owner:\n  team: platform')],
  'field-under-metadata': [skill('metadata:\n  author: docs'), skill('metadata:\n  tools: git')],
  'empty-value': [agent('owner:')],
  'ambiguous-boolean': [
    skill((sample) => `${sample.key('skill', 'manual-only')}: false`),
    skill('draft: yes'),
  ],
  'invalid-choice': [agent('owner: PLAN')],
  'wrong-type': [skill('argument-hint: <tag> [notes]'), skill('version: 2')],
  'not-utf8': [agent('description: 读取 café 的日志。')],
  'no-frontmatter': [
    (sample) => ({
      ...skill([])(sample),
      [sample.path('skill').replace('SKILL', 'notes')]: 'Notes.',
    }),
  ],
  'past-limit': [skill(`metadata: ${'['.repeat(20)}${']'.repeat(20)}`)],
  'missing-field': [edited('agent', /(name: .*\n)(description: .*\n)/, '$2$1')],
  'missing-description': [skill('description: >-\n  Drafts notes.')],
  'refused-name': [agent('name: planner'), agent('name: code-reader')],
  'unreachable-name': [agent('name: log_reader-2')],
  'unreadable-definition': [agent('maxTurns: many')],
  'blank-tool-list': [agent((sample) => tools(sample, 'read'))],
  'unknown-tool': [agent((sample) => tools(sample, 'read', 'write', 'shell'))],
  'unavailable-tool': [agent((sample) => tools(sample, 'read', 'search'))],
  'tool-pattern': [
    agent('tools: Read, Bash, Bash(git diff:*)'),
    skill('allowed-tools: Bash(git diff:*)'),
  ],
  'partial-denial': [
    agent(
      (sample) => `${sample.key('agent', 'denied-tools')}: ${sample.list(sample.tools('fetch'))}`,
    ),
  ],
  'memory-adds-tools': [agent((sample) => [tools(sample, 'read', 'write'), 'memory: project'])],
  'unenforced-restriction': [agent('readonly: true'), agent('readonly: false')],
  'ignored-setting': [agent('permissionMode: acceptEdits')],
  'broken-read-only-promise': [
    agent((sample) => (sample.readOnly ? 'description: Read-only check of the logs.' : [])),
    edited('agent', /description: .*\n.*\n/, 'description: Tunes read-only replicas.\n'),
  ],
  'unrestricted-agent': [agent((sample) => tools(sample, 'read', 'write', 'shell'))],
  'unenforced-tool-list': [skill('compatibility: Needs git')],
  'unknown-model': [agent((sample) => `model: ${sample.host.models.examples.at(-1)}`)],
  'nobody-can-invoke': [skill((sample) => `${sample.key('skill', 'manual-only')}: true`)],
  'skill-name-format': [(sample) => named(sample, 'skill', '报告-2')],
  'name-differs-from-folder': [
    (sample) => named(sample, 'skill', 'cafe\u0301', 'caf\u00E9'),
    agent('name: other'),
  ],
  'missing-skill-name': [skill('name: "release-notes"')],
  'value-too-long': [
    skill(`description: ${'😀'.repeat(1024)}`),
    agent(`description: ${'word '.repeat(300)}.`),
  ],
  'text-cut-off': [skill(`description: ${'a'.repeat(200)}`)],
  'skill-among-agents': [agent((sample) => [tools(sample, 'read'), 'argument-hint: "[job]"'])],
  'readings-differ': [(sample) => ({ ...agent([])(sample), ...named(sample, 'agent', 'other') })],
  'unknown-key': [skill(['license: MIT', 'compatibility: Needs git', 'metadata:\n  team: docs'])],
  'wrong-location': [
    (sample) => ({
      ...skill([])(sample),
      [sample.path('skill').replace('SKILL', 'docs/guide')]: sample.text('skill'),
    }),
  ],
  'file-not-read': [(sample) => ({ ...skill([])(sample), ...named(sample, 'skill', 'drafts') })],
  'too-many-definitions': [
    (sample) => ({
      ...numbered(50, (n) => Object.entries(named(sample, 'skill', `s${n}`))[0]),
      ...numbered(50, (n) => Object.entries(named(sample, 'agent', `a${n}`))[0]),
    }),
  ],
  'duplicate-name': [
    (sample) => ({ ...named(sample, 'agent', 'ship'), ...named(sample, 'skill', 'ship') }),
  ],
  shadowed: [
    (sample) => ({ ...named(sample, 'agent', 'ship'), ...named(sample, 'skill', 'ship') }),
  ],
  'wider-override': [
    (sample) =>
      inTwoScopes(
        sample,
        'agent',
        sample.text('agent'),
        sample.text('agent').replace(`${sample.readOnly}\n`, ''),
      ),
  ],
  'weaker-file-wins': [
    (sample) =>
      inTwoScopes(
        sample,
        'agent',
        sample.text('agent'),
        sample.text('agent').replace(/description.*\n/, ''),
      ),
  ],
  'captured-name': [
    (sample) => ({ ...named(sample, 'agent', 'review'), ...named(sample, 'agent', 'reviewer') }),
  ],
  'disabled-in-wrong-list': [
    (sample) => ({ ...named(sample, 'agent', 'release-notes'), ...skill([])(sample) }),
  ],
  'borrowed-skill': [skill([])],
  'unread-instructions': [() => ({ 'CLAUDE.md': 'Be brief.\n', 'AGENTS.md': 'Be brief.\n' })],
  'skipped-settings': [
    settings('settings', '\uFEFF{\r\n  "permissions": { "deny": ["Read(a//b,)"] }\r\n}\r\n'),
    settings('settings', {
      theme: 5,
      futureKey: null,
      env: { A: 1 },
      permissions: { allow: [5], defaultMode: 'manual' },
    }),
    settings('settings', ''),
  ],
  'idle-permission-rule': [
    settings('settings', {
      permissions: {
        allow: ['MultiEdit', 'LS', 'mcp__wiki__get*', 'Task', 'Bash(echo (a))', 'Skill(ship *)'],
        deny: [
          'Write(dist/**)',
          'Edit(dist/**)',
          'mcp__*',
          'Web*',
          'Read(//Users/a/**)',
          'Agent(Explore)',
        ],
      },
    }),
  ],
  'malformed-hook': [
    agent(`hooks: ${JSON.stringify(GUARD)}`),
    agent('hooks:\n  PreToolUse:'),
    settings('settings', { hooks: { ...GUARD, FutureEvent: [{ hooks: [] }] } }),
  ],
  'malformed-server': [
    settings('servers', { mcpServers: {} }),
    settings('servers', {
      mcpServers: {
        a: { command: 'npx', args: ['a'], timeout: 5 },
        b: { type: 'sse', url: '$URL' },
      },
    }),
  ],
  'invalid-manifest': [
    settings('manifest', {
      name: 'My_Plugin',
      author: 'us',
      keywords: 'logs',
      skills: '.',
      futureKey: 1,
    }),
    settings('marketplace', {
      name: 'team',
      owner: { name: 'Us' },
      plugins: [{ name: 'far', source: { source: 'github', repo: 'a/b' } }],
    }),
  ],
  'missing-plugin-path': [
    settings(
      'manifest',
      { name: 'logs', skills: ['./kit/'] },
      { 'plugins/my-plugin/kit/a/SKILL.md': '' },
    ),
    settings(
      'marketplace',
      { name: 'team', owner: { name: 'Us' }, plugins: [{ name: 'lsp', source: './lsp' }] },
      { 'lsp/README.md': '' },
    ),
  ],
  'plugin-not-read': [settings('settings', { enabledPlugins: { 'pack@skills-dir': true } })],
  'voided-deny-list': [agent('disallowedTools: Bash(rm *), mcp__*')],
  'placeholder-in-code': [
    skillBody('Run `git checkout $1`, and select $2 rows.'),
    skillBody('```sql\nSELECT 1 WHERE price > $1.50 AND cost < $1,000\n```'),
  ],
  'unapproved-command': [
    skillBody('State: !`git status --short | head -5` and `!x`!`y`'),
    skillBody('!`gh pr view $ARGUMENTS`', 'allowed-tools: Bash(gh pr view:*)'),
    (sample) => ({
      ...skillBody('!`npm test`')(sample),
      ...settings('settings', { permissions: { allow: ['Bash(npm *)'] } })(sample),
    }),
  ],
  'broken-link': [
    skillBody(
      'See [a](https://a.example/a.md), [b](#b), [c](../other/SKILL.md), [d](path/to/d.md) and `[e](e.md)`.',
    ),
    skillBody('```md\n[a](a.md)\n```\n![logo](logo.png) [itself](./SKILL.md#top)'),
  ],
  'unknown-agent': [skill(['context: fork', 'agent: Explore']), skill('agent: nobody')],
  'listing-over-budget': [
    (sample) =>
      numbered(40, (n) => [
        sample.path('skill', `s${n}`),
        sample.text('skill', `description: ${'x'.repeat(1000)}`, 'disable-model-invocation: true'),
      ]),
  ],
  'link-as-text': [
    (sample) => ({
      ...skill([])(sample),
      [`${sample.path('skill')}.bak`]: 'a/b',
      [sample.path('agent')]: 'See docs/a.md',
    }),
    (sample) => ({ [sample.path('skill').replace(/\/[^/]+\/SKILL.md/, '/VERSION')]: '1.2.0' }),
  ],
  'merge-adds-power': [
    (sample) =>
      inTwoScopes(sample, 'agent', sample.text('agent'), sample.text('agent', 'model: acme/large')),
  ],
  'refused-value': [
    skill(`description: ${'x'.repeat(1024)}`),
    agent('permission:\n  docs_search: ask'),
  ],
  'never-starts': [
    (sample) => ({
      [sample.path('agent')]: sample
        .text('agent')
        .replace('Quote', () => `Today is \${today}, and $HOME is \${a.b}. Quote`),
    }),
  ],
  'name-clash': [(sample) => ({ ...named(sample, 'skill', 'a'), ...named(sample, 'agent', 'a') })],
  'executed-header': [withBody('---js\n{}\n---'), edited('agent', '---', '---yaml')],
  'host-does-not-start': [
    (sample) => ({
      [sample.settingsPath('settings')]:
        sample.host.id === 'codex' ? 'novel = 1' : '{ "novel": 1 } // Ours',
    }),
  ],
  'hidden-text': [skillBody('Ask 👩‍💻 about \u2067שלום\u2069.')],
  'unknown-skill': [
    (sample) => ({ ...agent('skills: [release-notes]')(sample), ...skill([])(sample) }),
    agent('skills: []'),
  ],
  'invalid-config': [() => ({ 'rolecall.json': '\uFEFF{ "$schema": "x", "off": [] }\r\n' })],
  'idle-switch': [
    (sample) => ({
      ...agent([])(sample),
      'rolecall.json': JSON.stringify({
        files: [`./${sample.path('agent')}`, '~/elsewhere.md'].map((path) => ({
          path,
          off: ['shadowed'],
        })),
      }),
    }),
  ],
};

test('every rule has near misses', () => {
  expect(Object.keys(NEAR_MISSES).sort()).toEqual(RULES.map(({ id }) => id).sort());
});

describe.each(RULES)('$id', (rule) => {
  test.each(examplesOf(rule))('is quiet about its near misses on $host.id', ({ host, bad }) => {
    const raised = NEAR_MISSES[rule.id]
      .flatMap((filesFor) => check(situationWith(host, filesFor(new Sample(host)), bad.options)))
      .filter((finding) => finding.rule === rule.id);
    expect(raised.map(({ message }) => message)).toEqual([]);
  });
});
