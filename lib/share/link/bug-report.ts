import type { Item } from './prepared';

const MOST_LISTED = 12;

/** The link, its host and its files as Markdown. Paths stay text, whatever they hold. */
export function bugReport(url: string, hostName: string, items: readonly Item[]): string {
  const paths = items.filter(({ isIncluded }) => isIncluded).map(({ path }) => path);
  const more = paths.length - MOST_LISTED;
  const lines = [...paths.slice(0, MOST_LISTED), ...(more > 0 ? [`and ${more} more`] : [])];
  // An indented block has no fence for a path to close.
  const list = lines.map((line) => `    ${line.replace(/\p{Cc}/gu, '\uFFFD')}\n`).join('');
  return `[Open this ${hostName} case in Rolecall](${url})\n\n${list}`;
}
