import type { Element } from 'hast';
import { toString as textOf } from 'hast-util-to-string';
import { visit } from 'unist-util-visit';
import type { Page } from './page';
import type { SearchEntry } from './search';
import { blocksOf, headingOf, treeOf } from './tree';

/** The names that a table defines: the code in each row's first cell. */
function namesDefinedIn(block: Element): string[] {
  const names: string[] = [];
  visit(block, { tagName: 'tr' }, (row) => {
    const cell = row.children.find((node) => node.type === 'element');
    if (cell) visit(cell, { tagName: 'code' }, (code) => void names.push(textOf(code)));
  });
  return names;
}

/** One entry for the top of the page, and one for each of its headings. */
export function searchEntriesOf(page: Page): SearchEntry[] {
  const { href, title, description } = page;
  let entry: SearchEntry = { href, page: title, heading: title, names: '', text: description };
  const entries = [entry];
  for (const block of blocksOf(treeOf(page))) {
    const heading = headingOf(block);
    if (heading) {
      const anchor = `${href}#${heading.id}`;
      entry = { href: anchor, page: title, heading: heading.text, names: '', text: '' };
      entries.push(entry);
    } else {
      entry.names = [entry.names, ...namesDefinedIn(block)].join(' ').trim();
      entry.text = `${entry.text} ${textOf(block)}`.replace(/\s+/g, ' ').trim();
    }
  }
  return entries;
}
