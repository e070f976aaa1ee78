import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import matter from 'gray-matter';
import { parse } from 'yaml';
import * as z from 'zod';
import { docsHref } from './page';

const frontmatter = z.strictObject({
  title: z.string().min(1),
  description: z.string().min(1).max(200),
  /** Its place among its neighbours in the sidebar, lowest first. */
  order: z.number(),
  keywords: z
    .union([z.string(), z.array(z.string())])
    .transform(String)
    .optional(),
  wide: z.boolean().default(false),
  comparesHosts: z.boolean().default(false),
  folded: z.boolean().default(false),
  /** On a host's page: short answers by topic, which the comparison sets side by side. */
  facts: z.record(z.string(), z.string()).default({}),
  /** On a host's page: the options under which the host has every one of its locations. */
  options: z.record(z.string(), z.unknown()).default({}),
});

/** One file of the manual. A folder's `index.md` is the page of that folder. */
export interface Source extends z.infer<typeof frontmatter> {
  href: string;
  markdown: string;
}

export function parseSource(path: string, text: string): Source {
  const { data, content } = matter(text, { engines: { yaml: (yaml) => parse(yaml) } });
  const checked = frontmatter.safeParse(data);
  if (!checked.success) throw new Error(`${path}: ${z.prettifyError(checked.error)}`);
  const slug = path.replace(/\.md$/, '').split(/[/\\]/);
  const href = docsHref(...slug.filter((segment) => segment !== 'index'));
  return { ...checked.data, href, markdown: content };
}

export function readContent(path: string): string {
  return readFileSync(join(process.cwd(), 'content', path), 'utf8');
}

export function readSources(): Source[] {
  return readdirSync(join(process.cwd(), 'content/docs'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.md'))
    .map((path) => parseSource(path, readContent(`docs/${path}`)))
    .sort((left, right) => left.order - right.order || left.href.localeCompare(right.href));
}

export function childrenOf<Entry extends { href: string }>(
  parent: string,
  entries: readonly Entry[],
): Entry[] {
  return entries.filter(({ href }) => href.replace(/[^/]+\/$/, '') === parent);
}
