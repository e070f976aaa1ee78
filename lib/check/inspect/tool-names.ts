// The tools that a list was meant to name, and what they are called on this host.

import type { Range } from '../../formats/field';
import type { Entry } from '../../formats/frontmatter/entries';
import { locateNames, splitNames } from '../../formats/values';
import { HOSTS } from '../../hosts/registry';
import type { Host } from '../../model/host';
import { namesOf, nearestTool, type Tool } from '../../model/tool';
import { toolsByName } from '../../resolve/powers';
import { oncePer } from '../../util/once-per';
import { closestName, skeletonOf } from '../../util/similar';
import { CONTROL } from './invisible';

export interface ListedTool {
  name: string;
  range: Range;
}

export function toolNamed(host: Host, name: string): Tool | undefined {
  return toolsByName(host).get(name);
}

export function toolsNamed(host: Host, names: readonly string[]): Tool[] {
  return names.flatMap((name) => toolNamed(host, name) ?? []);
}

/** The known tools that an entry stands for; null for a valid one that names outside tools. */
export function toolsOfEntry(host: Host, entry: string): readonly string[] | null {
  if (host.toolSyntax) return host.toolSyntax.match(entry);
  return toolNamed(host, entry) ? [entry] : [];
}

function splitText(host: Host, text: string): string[] {
  const bare = text
    .replace(CONTROL, '')
    .replace(/(^|\s)#.*|["'`“”‘’[\]]|(?<=^|\s)[-*] (?=\w)/g, '')
    .replace(/[，、;]/g, ',');
  if (host.toolSyntax) return host.toolSyntax.split(bare);
  return (bare.match(/(?:[^,(]+|\([^)]*\)?)+/g) ?? []).flatMap((piece) => {
    const words = piece.trim().split(/\s+/);
    return words.every((word) => equivalentOn(host, word)) ? words : [piece.trim()];
  });
}

function splitItem({ toolSyntax }: Host, item: string): string[] {
  if (toolSyntax) return toolSyntax.split(item);
  return item.includes('(') ? [item] : splitNames(item);
}

export function listedTools(host: Host, text: string, entry: Entry): ListedTool[] {
  const pieces = Array.isArray(entry.value)
    ? entry.value.map((item) =>
        typeof item === 'string' ? item.replace(/[“”‘’]/g, '').trim() : '',
      )
    : splitText(host, typeof entry.value === 'string' ? entry.value : '');
  const names = Array.isArray(entry.value)
    ? pieces.flatMap((piece) => splitItem(host, piece))
    : pieces;
  // Searching the source finds a name inside its quotes, so that a fix keeps them.
  const found = locateNames(text, { ...entry, items: undefined }, names.filter(Boolean));
  return found.map(({ value, range }) => ({ name: String(value), range }));
}

/** Names from tools that Rolecall does not model, and older names. */
const COMMON_NAMES: Readonly<Record<string, Tool['operation']>> = {
  ls: 'list',
  shell: 'shell',
  terminal: 'shell',
  fetch: 'fetch',
};

let everyTool: Map<string, Tool['operation']> | undefined;

/** What a tool of this name does on whichever host has it. */
function operationOf(name: string): Tool['operation'] | undefined {
  everyTool ??= new Map([
    ...Object.entries(COMMON_NAMES),
    ...HOSTS.toReversed()
      .flatMap(({ tools }) => tools)
      .map((tool) => [skeletonOf(tool.name), tool.operation] as const),
  ]);
  return everyTool.get(skeletonOf(name));
}

const equivalentsOn = oncePer((_host: Host) => new Map<string, string | null>());
const MOST_REMEMBERED = 5000;

function findEquivalent(host: Host, name: string): string | null {
  // A pattern asks for less than the whole tool, so the whole tool is no equivalent.
  if (/[(*]/.test(name)) return null;
  const closest = closestName(name, namesOf(host.tools));
  if (closest !== null && skeletonOf(closest) === skeletonOf(name)) return closest;
  const operation = operationOf(name);
  if (operation === undefined) return closest;
  return operation === null ? null : nearestTool(host.tools, operation);
}

/** This host's name for a tool that is misspelt, or named as on another host. */
export function equivalentOn(host: Host, name: string): string | null {
  if (toolNamed(host, name)) return name;
  const known = equivalentsOn(host);
  if (known.size > MOST_REMEMBERED) known.clear();
  if (!known.has(name)) known.set(name, findEquivalent(host, name));
  return known.get(name) ?? null;
}

/** Covers these tools, from the key's line where the list starts lower down. */
export function rangeOfTools(entry: Entry, tools: readonly ListedTool[]): Range {
  const start = tools[0]?.range.start ?? entry.source.start;
  const end = tools.at(-1)?.range.end ?? entry.source.end;
  return { start: start <= entry.lines[0].end ? start : entry.keyRange.start, end };
}
