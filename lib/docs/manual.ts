import { generate } from './generated';
import { SORTED_RULES } from './generated/rules';
import { docsHref, type Page, type PageLink, type Section } from './page';
import { partsOf } from './parts';
import { rulePage } from './rule-page';
import { childrenOf, readSources } from './sources';

export interface Manual {
  /** In reading order. */
  pages: Page[];
  sections: Section[];
}

function sidebarLink({ href, title, label = title }: Page): PageLink {
  return { href, title: label };
}

function withDescendants(page: Page, pages: readonly Page[]): Page[] {
  return [page, ...childrenOf(page.href, pages).flatMap((child) => withDescendants(child, pages))];
}

function load(): Manual {
  const sources = readSources();
  const written = sources.map(
    (source): Page => ({
      ...source,
      parts: partsOf(source.markdown, (words) => generate(words, sources)),
    }),
  );
  const pages = [...written, ...SORTED_RULES.map(rulePage)];
  return {
    pages: childrenOf('/', pages).flatMap((front) => withDescendants(front, pages)),
    sections: childrenOf(docsHref(), sources).map(({ href, title, folded }) => ({
      href,
      title,
      folded,
      pages: childrenOf(href, pages).map(sidebarLink),
    })),
  };
}

let loaded: Manual | undefined;

/** Read once for a build, and on every request in development, so that edits show. */
export function manual(): Manual {
  if (!loaded || process.env.NODE_ENV === 'development') loaded = load();
  return loaded;
}
