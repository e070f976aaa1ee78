import { definitionText, scalar } from '../formats/frontmatter/write';
import { slugOf } from '../util/slug';
import type { Host } from './host';
import { type FolderLocation, pathIn } from './location';
import { readOnlyEntry } from './read-only';

export interface Template {
  path: string;
  text: string;
}

const WORDING = {
  agent: {
    description: 'Say what this sub-agent does, and when to use it.',
    body: 'Describe the method, the rules to keep, and the form of the answer.',
  },
  skill: {
    description: 'Say what this skill does, and when to use it.',
    body: '1. Write the first step.\n2. Write the next one.',
  },
};

/** A new definition that loads cleanly in `location`. A sub-agent starts out read-only. */
export function templateFor(
  host: Host,
  location: FolderLocation,
  name: string,
  wording: { name?: string; description: string; body: string } = WORDING[location.kind],
): Template {
  const slug = slugOf(name);
  const entries: [string, string][] = [
    ['name', scalar(wording.name ?? slug)],
    ['description', scalar(wording.description)],
  ];
  if (location.kind === 'agent') entries.push(readOnlyEntry(host));
  return { path: pathIn(location, slug), text: definitionText(entries, wording.body) };
}
