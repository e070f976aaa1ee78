import { readdirSync } from 'node:fs';
import { visit } from 'unist-util-visit';
import { describe, expect, test } from 'vitest';
import { manual } from '@/lib/docs/manual';
import { partsOf } from '@/lib/docs/parts';
import { publishedFiles } from '@/lib/docs/published-files';
import { markdownOf } from '@/lib/docs/raw-markdown';
import { parseSource, readSources } from '@/lib/docs/sources';
import { treeOf } from '@/lib/docs/tree';
import { HOSTS } from '@/lib/hosts/registry';

const { pages } = manual();
const pageAt = (href) => pages.find((page) => page.href === href);

function attributes(page, name) {
  const values = [];
  visit(treeOf(page), 'element', ({ properties }) => {
    if (properties[name]) values.push(properties[name]);
  });
  return values;
}

const anchors = new Map(pages.map((page) => [page.href, attributes(page, 'id')]));
const routes = readdirSync('app', { recursive: true })
  .filter((path) => path.endsWith('page.tsx'))
  .map((path) => `/${path.replaceAll('\\', '/').replace(/\(\w+\)\/|page\.tsx$/g, '')}`);
const others = new Set([...routes, ...publishedFiles().keys(), '/sitemap.xml']);

function leadsSomewhere(link, page) {
  const [path, anchor] = link.split('#');
  const ids = anchors.get(path || page.href);
  if (!ids) return others.has(path);
  return anchor === undefined || ids.includes(anchor);
}

test.each(pages)('every link and anchor on $href leads somewhere', (page) => {
  const internal = attributes(page, 'href').filter((link) => !/^https?:/.test(link));
  expect(internal.filter((link) => !leadsSomewhere(link, page))).toEqual([]);
});

test('every file of the manual is a page, with a title of its own', () => {
  expect(readSources().filter(({ href }) => !pageAt(href))).toEqual([]);
  expect(new Set(pages.map(({ title }) => title)).size).toBe(pages.length);
});

describe.each(HOSTS)('the page of $name', (host) => {
  const href = `/docs/hosts/${host.id}/`;

  test('has the anchors that the playground links to', () => {
    const linked = ['locations', 'sub-agent-fields', 'skill-fields', 'tools', 'models'];
    expect(anchors.get(href)).toEqual(expect.arrayContaining(linked));
  });

  test('names every field and tool', () => {
    const keys = [...host.fields.agent, ...host.fields.skill].map(({ key }) => key);
    const names = [...keys, ...host.tools.map(({ name }) => name)];
    const markdown = markdownOf(pageAt(href));
    expect(names.filter((name) => !markdown.includes(`\`${name}\``))).toEqual([]);
  });
});

describe('the page format', () => {
  test('a mark of evidence becomes a tag, except inside code', () => {
    expect(attributes({ parts: ['So it is. [assumed] `[ran]`'] }, 'evidence')).toEqual(['assumed']);
  });

  test('a fault in the frontmatter names its file and key', () => {
    expect(() => parseSource('a/b.md', '---\ntitle: B\norder: 1\n---\n')).toThrow(
      /a\/b\.md.*description/s,
    );
  });

  test('a directive is replaced, except inside code', () => {
    const fenced = '```md\n{{ tools x }}\n```';
    expect(partsOf(`{{ tools x }}\n\n${fenced}`, (words) => words.join('+'))).toEqual([
      'tools+x',
      fenced,
    ]);
  });

  test('a fence with no host joins the example above it, and needs one', () => {
    const second = '```md path=b.md\nB\n```';
    const parts = partsOf(`\`\`\`md host=x path=a.md\nA\n\`\`\`\n\n${second}`, String);
    expect(parts).toMatchObject([{ hostId: 'x', shown: ['a.md', 'b.md'] }]);
    expect(() => partsOf(`Text\n\n${second}`, String)).toThrow('names no host');
  });
});
