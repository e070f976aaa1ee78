import { afterEach, describe, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { publishedFiles } from '@/lib/docs/published-files';

const files = publishedFiles();

function accepts(href, header) {
  return z.fromJSONSchema(JSON.parse(files.get(href)())).safeParse(header).success;
}

test.each([
  ['arg/agent', { name: 'a', description: 'b', tools: 'grep', other: 1 }, true],
  ['arg/agent', { name: 'a' }, false],
  ['vixl/agent', { reasoning: 'high' }, true],
  ['vixl/agent', { reasoning: 'extreme' }, false],
  ['neox/agent', { name: 'a', description: 'b', base_type: 'Plan' }, false],
  ['neox/skill', { name: 'a', description: 'b', neox: { allowedTools: ['edit'] } }, true],
  ['neox/skill', { name: 'a', description: 'b', neox: { allowedTools: 3 } }, false],
  ['gemini-cli/agent', { name: 'a', description: 'b', tools: ['glob'] }, true],
  ['gemini-cli/agent', { name: 'a', description: 'b', color: 'red' }, false],
  ['codex/agent', { name: 'a', description: 'b', developer_instructions: 'c', tui: {} }, true],
  ['codex/agent', { name: 'a', description: 'b', developer_instructions: 'c', x: 1 }, false],
  ['opencode/agent', { permission: 'ask', novel: 1 }, true],
  ['opencode/agent', { permission: { '*': 'deny', bash: { 'git *': 'allow' } } }, true],
  ['opencode/agent', { permission: { edit: 'never' } }, false],
  ['opencode/agent', { tools: 'Read, Grep' }, false],
  ['copilot-cli/agent', { description: 'b', tools: 'read', model: ['a'] }, true],
  ['copilot-cli/skill', { 'argument-hint': ['issue'] }, false],
])('the schema %s on %j gives %s', (schema, header, isValid) => {
  expect(accepts(`/schemas/${schema}.json`, header)).toBe(isValid);
});

test('llms.txt links to raw pages that exist', () => {
  const links = Array.from(
    files
      .get('/llms.txt')()
      .matchAll(/\]\((.+?)\)/g),
    ([, href]) => href,
  );
  expect(links).toContain('/docs/hosts/vixl.md');
  expect(links.filter((href) => !files.has(href))).toEqual([]);
});

test("a raw page has its tables and the engine's results filled in", () => {
  const markdown = files.get('/docs/hosts/vixl.md')();
  expect(markdown).toContain('| 1 | Project | `.vixl/agents/<name>.md` |');
  expect(markdown).toContain('> Loads as `api-review`');
  expect(markdown).not.toContain('{{');
});

describe('under a public address', () => {
  afterEach(() => vi.unstubAllEnvs());

  async function configFor(address) {
    vi.resetModules();
    vi.stubEnv('ROLECALL_PUBLIC_URL', address);
    const { default: config } = await import('@/next.config.mjs');
    for (const [name, value] of Object.entries(config.env)) vi.stubEnv(name, value);
    return config;
  }

  test.each([
    ['', ''],
    ['https://example.com/', ''],
    ['https://example.com/tools/rolecall/', '/tools/rolecall'],
  ])('"%s" gives the base path "%s"', async (address, basePath) => {
    expect(await configFor(address)).toMatchObject({ basePath });
  });

  test('an address with no scheme stops the build', async () => {
    await expect(configFor('example.com/rolecall')).rejects.toThrow('ROLECALL_PUBLIC_URL');
  });

  test('plain links, the sitemap and raw pages carry it', async () => {
    await configFor('https://example.com/rolecall/');
    const { DocsLink } = await import('@/components/docs/docs-link');
    const { default: sitemap } = await import('@/app/sitemap');
    const published = (await import('@/lib/docs/published-files')).publishedFiles();

    expect(DocsLink({ href: '/editor/#x' }).props.href).toBe('/rolecall/editor/#x');
    expect(sitemap()).toContainEqual({ url: 'https://example.com/rolecall/docs/hosts/vixl/' });
    expect(published.get('/llms.txt')()).toContain('(https://example.com/rolecall/docs/');
    expect(published.get('/llms-full.txt')()).not.toContain('](/');
  });
});
