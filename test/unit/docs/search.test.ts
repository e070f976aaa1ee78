import { expect, test } from 'vitest';
import { manual } from '@/lib/docs/manual';
import { createSearch } from '@/lib/docs/search';
import { searchEntriesOf } from '@/lib/docs/search-entries';
import { HOSTS } from '@/lib/hosts/registry';

const search = createSearch(manual().pages.flatMap(searchEntriesOf));
const hrefsFor = (query) => search(query).map(({ href }) => href);

test("a field's exact name leads first to its definition, and is marked whole", () => {
  const [first] = search('disable-model-invocation');
  expect(first.href).toMatch(/#skill-fields$/);
  expect(first.excerpt[1]).toBe('disable-model-invocation');
});

test.each(HOSTS)('every field of $name is found by its name and the host', (host) => {
  const missed = Object.entries({ agent: 'sub-agent-fields', skill: 'skill-fields' }).flatMap(
    ([kind, anchor]) =>
      host.fields[kind].filter(
        ({ key }) => !hrefsFor(`${host.name} ${key}`).includes(`/docs/hosts/${host.id}/#${anchor}`),
      ),
  );
  expect(missed).toEqual([]);
});

test.each([
  ['does not load', '/docs/troubleshooting/does-not-load/'],
  ['why is my agent ignored', '/docs/troubleshooting/does-not-load/'],
  ['skill not loading', '/docs/troubleshooting/does-not-load/'],
  ['BOM', '/docs/concepts/frontmatter/'],
  ['precedence', '/docs/concepts/scopes-and-precedence/'],
  ['precedense', '/docs/concepts/scopes-and-precedence/'],
  ['allowed-tools', '/docs/hosts/claude-code/#skill-fields'],
  ['wider-override', '/docs/rules/wider-override/'],
  ['test_files', '/docs/hosts/nexrall/#sub-agent-fields'],
  ['CLAUDE_CODE_SUBAGENT_MODEL', '/docs/hosts/claude-code/#models'],
])('"%s" finds %s among the first three', (query, href) => {
  expect(hrefsFor(query).slice(0, 3)).toContain(href);
});

test.each(['', '  ', '(*[', '__proto__zzz'])('"%s" finds nothing', (query) => {
  expect(search(query)).toEqual([]);
});
