import type { Element, Parent, Root } from 'hast';
import { toString as textOf } from 'hast-util-to-string';
import type { Emphasis, RootContent } from 'mdast';
import { findAndReplace } from 'mdast-util-find-and-replace';
import rehypeSlug from 'rehype-slug';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { HOSTS } from '../hosts/registry';
import { EVIDENCE_LABELS } from '../model/evidence';
import type { Page, Part } from './page';
import { docsHref } from './page';
import { parseMarkdown } from './parts';

export interface Heading {
  id: string;
  text: string;
  isMinor: boolean;
}

const EVIDENCE_MARK = new RegExp(`\\[(${Object.keys(EVIDENCE_LABELS).join('|')})\\]`, 'g');

const MOST_COLUMNS_ON_A_PHONE = 2;

const toHtmlTree = unified().use(remarkRehype).use(rehypeSlug);

function evidenceNode(_mark: string, evidence: string): Emphasis {
  return {
    type: 'emphasis',
    children: [],
    data: { hName: 'evidence-tag', hProperties: { evidence } },
  };
}

function nodesOf(part: Part): RootContent[] {
  if (typeof part === 'string') return parseMarkdown(part).children;
  // The element is never written as HTML: its properties go to a component as they are.
  const data = { hName: 'example-block', hProperties: { example: part as never } };
  return [{ type: 'paragraph', children: [], data }];
}

/** A phone stacks the cells of a wide table, so each carries the heading of its column. */
function labelCells(table: Element): void {
  const [headings = [], ...rows] = elementsIn(table).flatMap(elementsIn).map(elementsIn);
  if (headings.length <= MOST_COLUMNS_ON_A_PHONE) return;
  const labels = headings.map((heading) => textOf(heading).trim());
  for (const cells of rows) {
    for (const [column, cell] of cells.entries()) {
      if (column > 0) cell.properties.dataLabel = labels[column];
    }
  }
}

/** The host that a cell links to, when it starts with such a link. */
function hostIn(cell: Element | undefined): string | undefined {
  const [link] = cell?.children ?? [];
  const href = link?.type === 'element' ? link.properties.href : undefined;
  return HOSTS.find(({ id }) => docsHref('hosts', id) === href)?.id;
}

/** Marks each row or column that is about one host, so that a reader can hide it. */
function markHosts(table: Element): void {
  const rows = elementsIn(table).flatMap(elementsIn);
  const columns = rows.slice(0, 1).flatMap(elementsIn).map(hostIn);
  for (const row of rows) {
    const cells = elementsIn(row);
    row.properties.dataHost = hostIn(cells[0]);
    for (const [column, cell] of cells.entries()) cell.properties.dataHost = columns[column];
  }
}

/** The page as HTML nodes, with `evidence-tag` and `example-block` elements for components. */
export function treeOf({ parts, comparesHosts }: Page): Root {
  const markdown = { type: 'root' as const, children: parts.flatMap(nodesOf) };
  findAndReplace(markdown, [EVIDENCE_MARK, evidenceNode]);
  const tree = toHtmlTree.runSync(markdown);
  visit(tree, { tagName: 'table' }, labelCells);
  if (comparesHosts) visit(tree, { tagName: 'table' }, markHosts);
  return tree;
}

export function elementsIn(parent: Parent): Element[] {
  return parent.children.filter((node) => node.type === 'element');
}

export function headingOf(block: Element): Heading | null {
  if (block.tagName !== 'h2' && block.tagName !== 'h3') return null;
  return { id: String(block.properties.id), text: textOf(block), isMinor: block.tagName === 'h3' };
}
