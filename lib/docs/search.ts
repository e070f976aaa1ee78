import MiniSearch from 'minisearch';

export const SEARCH_ENTRIES_HREF = '/docs/search.json';

const MOST_HITS = 12;
/** Lifts the table that defines a name above the pages that mention it. */
const DEFINITION_BOOST = 3;
/** Left out of a query, so that a question finds its subject. */
const FILLER = new Set('a an the my i is are do does why how what can to'.split(' '));
const EXCERPT = { before: 30, after: 120 };

export interface SearchEntry {
  href: string;
  page: string;
  heading: string;
  keywords?: string;
  /** The fields, tools and other names that this part of the page defines. */
  names: string[];
  text: string;
}

export interface Hit extends Pick<SearchEntry, 'href' | 'page' | 'heading'> {
  /** The text around the first match: before it, the match itself, and after it. */
  excerpt: [string, string, string];
}

export type Search = (query: string) => Hit[];

/** Keeps a name such as `disable-model-invocation` in one piece. */
function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+([_-]+[\p{L}\p{N}]+)*/gu) ?? [];
}

/** A name is also found by each of its parts. */
function withParts(word: string): string[] {
  return [...new Set([word, ...word.split(/[_-]+/)])];
}

function excerptOf(text: string, terms: readonly string[]): Hit['excerpt'] {
  const lowered = text.toLowerCase();
  const longestFirst = terms.toSorted((left, right) => right.length - left.length);
  const term = longestFirst.find((candidate) => lowered.includes(candidate)) ?? '';
  const openingLine = `\n${lowered}`.indexOf(`\n${term}`);
  const start = openingLine === -1 ? lowered.indexOf(term) : openingLine;
  const end = start + term.length;
  const lineStart = text.lastIndexOf('\n', start) + 1;
  const from = Math.max(lineStart, text.lastIndexOf(' ', start - EXCERPT.before) + 1);
  const before = `${from > lineStart ? '… ' : ''}${text.slice(from, start)}`;
  const [after = ''] = text.slice(end, end + EXCERPT.after).split('\n');
  return [before, text.slice(start, end), after];
}

export function createSearch(entries: readonly SearchEntry[]): Search {
  const index = new MiniSearch<SearchEntry>({
    idField: 'href',
    fields: ['page', 'heading', 'keywords', 'names', 'text'],
    storeFields: ['page', 'heading', 'names', 'text'],
    tokenize: wordsOf,
    processTerm: withParts,
    searchOptions: {
      processTerm: (word) => (FILLER.has(word) ? null : word),
      boost: { heading: 3, keywords: 5, names: 4, page: 1.5 },
      prefix: true,
    },
  });
  index.addAll(entries);

  return (query) => {
    const boostDocument = (_id: string, _term: string, entry?: Partial<SearchEntry>): number =>
      entry?.names?.includes(query.trim()) ? DEFINITION_BOOST : 1;
    const exact = index.search(query, { combineWith: 'AND', boostDocument });
    const results = exact.length > 0 ? exact : index.search(query, { fuzzy: 0.2 });
    return results.slice(0, MOST_HITS).map(({ id, page, heading, text, terms }) => ({
      href: id,
      page,
      heading,
      excerpt: excerptOf(text, terms),
    }));
  };
}
