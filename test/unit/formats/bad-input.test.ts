import { describe, expect, test } from 'vitest';
import { check } from '@/lib/check/check';
import { Sample } from '@/lib/check/examples/sample';
import { parseYaml } from '@/lib/formats/frontmatter/parse-yaml';
import { HOSTS } from '@/lib/hosts/registry';
import { resolve } from '@/lib/resolve/resolve';
import { LIMITS } from '@/lib/workspace/limits';
import { MARKDOWN_HOSTS, pathOn, situationWith, soundAgent } from '@/test/support/generators';

const GOOD = '---\nname: good\ndescription: Fine.\n---\n';

function bomb(levels) {
  const lines = Array.from(
    { length: levels },
    (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n}, `.repeat(9)}]`,
  );
  return ['k0: &k0 [x]', ...lines].join('\n');
}

describe.each(HOSTS)('$id', (host) => {
  const kind = MARKDOWN_HOSTS.includes(host) ? 'agent' : 'skill';
  const errorsFor = (text) => {
    const situation = situationWith(host, {
      [pathOn(host, kind)]: text,
      [pathOn(host, 'agent', 'good')]: soundAgent(host, 'good'),
    });
    expect(resolve(situation).catalog.agent.map(({ name }) => name)).toContain('good');
    return check(situation)
      .filter(({ severity }) => severity !== 'note')
      .map(({ rule }) => rule);
  };

  test.each(['js', 'javascript', 'JS', ' js', 'coffee'])(
    'a header tagged "%s" is never run',
    (tag) => {
      const rules = errorsFor(`---${tag}\n{ name: (globalThis.wasEvaluated = true) }\n---\nBody\n`);
      expect(globalThis.wasEvaluated).toBeUndefined();
      const isRun = host.id === 'opencode' && tag !== 'coffee';
      expect(rules).toContain(isRun ? 'executed-header' : 'malformed-fence');
    },
  );

  test.each([
    ['flow nesting', `a: ${'['.repeat(50_000)}`],
    ['block nesting', `a:\n${'- '.repeat(50_000)}x`],
    ['aliases that multiply', bomb(12)],
    ['an alias of itself', 'a: &a [*a]'],
  ])('%s is refused', (_title, yaml) => {
    expect(errorsFor(`---\nname: a\ndescription: b\n${yaml}\n---\n`)).toContain('past-limit');
  });

  test('a file over the size limit is not read', () => {
    expect(errorsFor(`${GOOD}${'é'.repeat(LIMITS.definitionBytes / 2)}`)).toEqual([
      'file-not-read',
    ]);
  });

  test('names of built-in properties are ordinary text', () => {
    const text = new Sample(host).text('agent', 'name: constructor', 'description: toString');
    const polluting = '---\nname: a\ndescription: b\n__proto__:\n  polluted: true\n---\n';
    const { catalog } = resolve(
      situationWith(host, {
        [pathOn(host, 'agent', 'constructor')]: text,
        [pathOn(host, kind)]: polluting,
      }),
    );
    expect(catalog.agent.map(({ name }) => name)).toContain('constructor');
    expect({}.polluted).toBeUndefined();
  });
});

test.each([
  ['nested lists', `a = ${'['.repeat(50_000)}${']'.repeat(50_000)}`],
  ['nested tables', `a = ${'{ a = '.repeat(20_000)}1${'}'.repeat(20_000)}`],
  ['a long dotted key', `${'a.'.repeat(50_000)}a = 1`],
])('a role with %s is refused', (_title, text) => {
  const findings = check(situationWith({ id: 'codex' }, { '.codex/agents/a.toml': text }));
  expect(findings.map(({ rule }) => rule)).toEqual(['past-limit']);
});

test('a role cannot reach the prototype', () => {
  const text = '[__proto__]\npolluted = true\n[constructor.prototype]\npolluted = true\n';
  expect(check(situationWith({ id: 'codex' }, { '.codex/agents/a.toml': text }))).not.toEqual([]);
  expect({}.polluted).toBeUndefined();
});

test('nesting up to the limit is read, and one level more is not', () => {
  const nested = (depth) => `${'['.repeat(depth)}x${']'.repeat(depth)}`;
  expect(parseYaml(nested(LIMITS.yamlDepth)).fault).toBeNull();
  expect(parseYaml(nested(LIMITS.yamlDepth + 1)).fault).toMatchObject({ kind: 'too-deep' });
});

test('a long description full of colons needs quotes, and is not too deep', () => {
  const text = `---\nname: a\ndescription: ${'user: hi '.repeat(300)}\ntools: Read\n---\n`;
  const findings = check(situationWith({ id: 'claude-code' }, { '.claude/agents/a.md': text }));
  expect(findings).toMatchObject([{ rule: 'unquoted-value', severity: 'warning' }]);
});
