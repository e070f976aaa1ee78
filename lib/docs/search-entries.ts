import type { Element } from 'hast';
import { toString as textOf } from 'hast-util-to-string';
import { CONTINUE, SKIP, visit } from 'unist-util-visit';
import type { Page } from './page';
import type { SearchEntry } from './search';
import { elementsIn, headingOf, treeOf } from './tree';

/** How a table that defines names begins. */
const DEFINING_HEADING = /^\s*(Field|Key|Name|Tool|Rule|Alias|Option|Command)\n/;

/** The names that a table defines: the code that opens each row. */
function namesDefinedIn(block: Element): string[] {
  if (!DEFINING_HEADING.test(textOf(block))) return [];
  const names: string[] = [];
  visit(block, { tagName: 'tr' }, (row) => {
    const opening = elementsIn(row)[0]?.children[0];
    if (opening?.type === 'element' && opening.tagName === 'code') names.push(textOf(opening));
  });
  return names;
}

/** A line for each paragraph, list item or table row. */
function linesOf(block: Element): string[] {
  const lines: string[] = [];
  visit(block, 'element', (node) => {
    if (!['p', 'li', 'tr', 'pre'].includes(node.tagName)) return CONTINUE;
    const pieces = node.tagName === 'tr' ? elementsIn(node) : [node];
    lines.push(pieces.map(textOf).join(' · ').replace(/\s+/g, ' ').trim());
    return SKIP;
  });
  return lines;
}

/** One entry for the top of the page, and one for each of its headings. */
export function searchEntriesOf(page: Page): SearchEntry[] {
  const { href, title, description, keywords } = page;
  let entry: SearchEntry = {
    href,
    page: title,
    heading: title,
    keywords,
    names: [],
    text: description,
  };
  const entries = [entry];
  for (const block of elementsIn(treeOf(page))) {
    const heading = headingOf(block);
    if (heading) {
      const anchor = `${href}#${heading.id}`;
      entry = { href: anchor, page: title, heading: heading.text, names: [], text: '' };
      entries.push(entry);
    } else {
      entry.names.push(...namesDefinedIn(block));
      entry.text = [entry.text, ...linesOf(block)].join('\n').trim();
    }
  }
  return entries.filter(({ text }) => text !== '');
}
