// The name, path and description of a converted definition.
import { code } from '../check/wording';
import { textOf } from '../frontmatter/values';
import { scalar } from '../frontmatter/write';
import { nameFromPath } from '../hosts/location';
import type { Reading } from '../hosts/reading';
import { slugOf } from '../workspace/slug';
import { Unconvertible } from './conversion';
import type { Draft } from './draft';

/** What the target already has. */
export interface Occupancy {
  hasPath(path: string): boolean;
  /** The path of the definition that a call for this one would reach or compete with. */
  holderOf(reading: Reading): string | undefined;
}

const LONGEST_SLUG = 56;

/** Three hyphens end the header on some hosts, and none reads a second line reliably. */
export function asOneLine(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/-{3,}/g, '--')
    .trim();
}

export function convertDescription(draft: Draft): void {
  const { source, to } = draft.job;
  const [key] = draft.sourceKeys('description');
  const written = asOneLine(source.description);
  const description = written || asOneLine(source.name);
  draft.lines.set('name', 'draft').set('description', scalar(description));
  const read = draft.outcomes().map(({ reading }) => reading.description);
  const cutAt = draft.targetSpec('description')?.cutAt;
  if (!key || !written) {
    draft.report('description', 'translated', `It had none, and gets ${code(description)}.`);
  } else if (cutAt && description.length > cutAt) {
    draft.report(
      key,
      'translated',
      `Kept, but ${to.name} shows only its first ${cutAt} characters.`,
    );
  } else if (read.some((text) => text !== description)) {
    draft.report(key, 'translated', `It needs escapes, which ${to.name} may show as typed.`);
  } else if (description !== source.description.trim()) {
    draft.report(key, 'translated', 'Put on one line.');
  } else {
    draft.report(key, 'kept');
  }
}

function slugFor(name: string, path: string): string {
  const slugs = [name, nameFromPath(path)].map((text) => slugOf(text.replace(/[_:.]/g, '-')));
  const slug = slugs.find((candidate) => candidate !== 'untitled') ?? 'untitled';
  return slug.slice(0, LONGEST_SLUG).replace(/-$/, '');
}

export function convertName(draft: Draft, occupancy: Occupancy): void {
  const { source, to } = draft.job;
  const slug = slugFor(source.name, source.path);
  const isAgent = draft.kind === 'agent';
  // A skill's name has to match its folder, so only a sub-agent can keep one that is no slug.
  const names = [...(isAgent ? [asOneLine(source.name)] : []), slug, `${slug}-${draft.kind}`];
  for (const name of names) {
    draft.slug = name === names.at(-1) ? name : slug;
    draft.lines.set('name', scalar(name));
    const readings = draft.outcomes().map(({ reading }) => reading);
    if (readings.some((reading) => reading.refusal || reading.unreachable || reading.name !== name))
      continue;
    // A target may already read the source's own folder. Its native copy then takes over.
    const holder = readings.map(occupancy.holderOf).find((path) => path && path !== source.path);
    const isBuiltIn = holder?.startsWith('builtin:');
    if (isBuiltIn) continue;
    const taken = holder ?? (occupancy.hasPath(draft.path) ? draft.path : undefined);
    if (taken)
      throw new Unconvertible(`${to.name} already has \`${taken}\`, which is left as it is.`);
    const isKept = name === source.name && name === textOf(source.fields, 'name');
    const why =
      name === names.at(-1) ? `, because ${to.name} has its own use for ${code(slug)}` : '';
    if (isKept) draft.report('name', 'kept');
    else draft.report('name', 'translated', `It is called ${code(name)}${why}.`);
    return;
  }
  throw new Unconvertible(`${to.name} accepts no name like ${code(source.name)}.`);
}
