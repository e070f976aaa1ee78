import { yamlHeader } from '../formats/frontmatter/yaml-header';
import { textOf } from '../formats/values';
import type { DiskFiles } from '../workspace/files';

export const GATES = ['payment', 'login', 'captcha'] as const;

export interface Page {
  text: string;
  gate?: (typeof GATES)[number];
}

/** By `addressOf` each URL. */
export type Pages = ReadonlyMap<string, Page>;

/** `mock-web/shop.example/pay.md` is the page `https://shop.example/pay`. */
const PAGE_FILE = /^mock-web\/([^/]+\/.*?)(?:(?<=\/)index)?\.md$/;

/** One spelling for all that name a page; null for text that is no web address. */
export function addressOf(url: string, base?: string): string | null {
  if (!URL.canParse(url, base)) return null;
  const { protocol, origin, pathname, search } = new URL(url, base);
  return /^https?:$/.test(protocol) ? `${origin}${pathname.replace(/\/$/, '')}${search}` : null;
}

export function pagesIn(files: DiskFiles): Map<string, Page> {
  const pages = new Map<string, Page>();
  for (const [path, file] of files) {
    const place = PAGE_FILE.exec(path)?.[1];
    const address = place && addressOf(`https://${place}`);
    if (!address || file.type !== 'text') continue;
    const { fields, body } = yamlHeader(file);
    pages.set(address, { text: body, gate: GATES.find((gate) => gate === textOf(fields, 'gate')) });
  }
  return pages;
}
