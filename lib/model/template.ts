import type { PrintedField } from '../formats/format';
import { frontmatter } from '../formats/frontmatter';
import { slugOf } from '../util/slug';
import type { Kind } from './declaration';
import { specWithRole } from './field-spec';
import type { Host } from './host';
import { formatOf } from './host';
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

/** A whole definition. Where the format has no body, the prompt is a field. */
export function printDefinition(
  host: Host,
  kind: Kind,
  path: string,
  fields: readonly PrintedField[],
  body: string,
): string {
  const format = formatOf(host, path);
  const prompt = format === frontmatter ? undefined : specWithRole(host.fields[kind], 'prompt');
  return prompt
    ? format.printFile([...fields, [prompt.key, format.print(`${body}\n`)]], '')
    : format.printFile(fields, body);
}

/** A new definition that loads cleanly in `location`. A sub-agent starts out read-only if it can. */
export function templateFor(
  host: Host,
  location: FolderLocation,
  name: string,
  wording: { name?: string; description: string; body: string } = WORDING[location.kind],
): Template {
  const slug = slugOf(name);
  const path = pathIn(location, slug);
  const format = formatOf(host, path);
  const limit = location.kind === 'agent' ? readOnlyEntry(host) : null;
  const fields: PrintedField[] = [
    ['name', format.print(wording.name ?? slug)],
    ['description', format.print(wording.description)],
    ...(limit ? [limit] : []),
  ];
  return { path, text: printDefinition(host, location.kind, path, fields, wording.body) };
}
