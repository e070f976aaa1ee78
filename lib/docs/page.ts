import type { Example } from './example';

export interface PageLink {
  href: string;
  title: string;
}

/** Markdown text, or an example that the engine runs. */
export type Part = string | Example;

export interface Page extends PageLink {
  description: string;
  /** Its entry in the sidebar, where that is not its title. */
  label?: string;
  /** Words that people search by, and that the page does not use. */
  keywords?: string;
  /** Set when its tables need the room that the on-page contents would take. */
  wide: boolean;
  comparesHosts: boolean;
  parts: Part[];
}

export interface Section extends PageLink {
  /** Set when the sidebar lists its pages only while one of them is open. */
  folded: boolean;
  pages: PageLink[];
}

export function docsHref(...slug: string[]): string {
  return `/${['docs', ...slug].join('/')}/`;
}

export function slugOfPage({ href }: PageLink): string[] {
  return href.split('/').slice(2, -1);
}

/** Where the page at `href` is published as raw Markdown. */
export function markdownHref(href: string): string {
  return `${href.slice(0, -1)}.md`;
}
