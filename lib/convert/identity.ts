// The name, path and description of a converted definition.

import { textOf } from '../formats/values';
import type { Declaration } from '../model/declaration';
import { nameFromPath } from '../model/location';
import { isReadIn } from '../resolve/place';
import { asciiOf, slugOf, suffixOf } from '../util/slug';
import { code } from '../util/wording';
import { Unconvertible } from './conversion';
import type { Draft } from './draft';

/** A definition that the target has. */
export interface Holder {
  path: string;
  name: string;
}

/** What the target already has. */
export interface Occupancy {
  hasPath(path: string): boolean;
  /** Whether this same conversion put the file there. */
  isNew(path: string): boolean;
  /** The definition that a call for this one would reach or compete with. */
  holderOf(declaration: Declaration): Holder | undefined;
}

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
  const written = asOneLine(
    source.merged?.find((field) => field.key === 'description')?.text ?? source.description,
  );
  const description = written || asOneLine(source.name);
  draft.fields.set('name', draft.print('draft')).set('description', draft.print(description));
  const refusal = draft.assessments()[0]?.declaration.refusal;
  if (refusal) throw new Unconvertible(`${to.name} would skip it. ${refusal.text}`);
  const read = draft.assessments().map(({ declaration }) => declaration.description);
  const cutAt = draft.targetSpec('description')?.cutAt ?? Infinity;
  if (!key || !written) {
    draft.report('description', 'translated', `It had none, and gets ${code(description)}.`);
  } else if (description.length <= cutAt && read.some((text) => text !== description)) {
    draft.report(key, 'translated', `It needs escapes, which ${to.name} may show as typed.`);
  } else if (description !== source.description.trim()) {
    draft.report(key, 'translated', 'Put on one line.');
  } else {
    draft.report(key, 'kept');
  }
}

interface Naming {
  name: string;
  slug: string;
}

/** Why a naming will not do: the target refuses or reserves it, or has it for another file. */
type Obstacle = { type: 'refused' } | { type: 'rival'; path: string };

function namingsFor({ job: { source }, kind }: Draft, suffix: string): Naming[] {
  const slug = slugOf(source.name, { suffix, fallback: slugOf(nameFromPath(source.path)) });
  const inAscii = slugOf(asciiOf(source.name).replace(/^_+/, ''), { suffix, fallback: kind });
  const slugs = [...new Set([slug, inAscii])].map((one) => ({ name: one, slug: one }));
  // A skill's name has to match its folder, so only a sub-agent can keep one that is no slug.
  return kind === 'agent' ? [{ name: asOneLine(source.name), slug }, ...slugs] : slugs;
}

/** Gives the draft this naming. Throws when the target had this very definition beforehand. */
function tryNaming(draft: Draft, { name, slug }: Naming, occupancy: Occupancy): Obstacle | null {
  const { source, to } = draft.job;
  draft.slug = slug;
  draft.fields.set('name', draft.print(name));
  const declarations = draft.assessments().map(({ declaration }) => declaration);
  if (
    !isReadIn(draft.job.toLocation, draft.path) ||
    declarations.some(
      (declaration) => declaration.refusal || declaration.unreachable || declaration.name !== name,
    )
  )
    return { type: 'refused' };
  // A target may already read the source's own folder. Its native copy then takes over.
  const holder = declarations
    .map(occupancy.holderOf)
    .find((other) => other && other.path !== source.path);
  if (holder?.path.startsWith('builtin:')) return { type: 'refused' };
  const path = occupancy.hasPath(draft.path) ? draft.path : holder?.path;
  if (path === undefined) return null;
  const isNamesake = path === draft.path || holder?.name.toLowerCase() === name.toLowerCase();
  if (occupancy.isNew(path) || !isNamesake) return { type: 'rival', path };
  throw new Unconvertible(
    `${to.name} already has \`${holder?.path ?? path}\`, which is left as it is.`,
  );
}

/** Takes the first naming that the target accepts and can tell from every other definition. */
function chooseName(draft: Draft, occupancy: Occupancy): { name: string; why: string } {
  const { source, to } = draft.job;
  let [copy, suffix, why] = [1, '', ''];
  for (;;) {
    let rivalPath: string | undefined;
    for (const naming of namingsFor(draft, suffix)) {
      const obstacle = tryNaming(draft, naming, occupancy);
      if (obstacle === null) return { name: naming.name, why };
      if (obstacle.type === 'rival') rivalPath = obstacle.path;
      // A number is a smaller change than losing its letters.
      if (rivalPath !== undefined && naming.name === naming.slug) break;
    }
    if (rivalPath !== undefined) {
      why ||= `, because ${to.name} could not tell it from ${code(rivalPath)}`;
      suffix = suffixOf(++copy);
    } else if (suffix === '') {
      why = `, because ${to.name} has its own use for ${code(draft.slug)}`;
      suffix = `-${draft.kind}`;
    } else {
      throw new Unconvertible(`${to.name} accepts no name like ${code(source.name)}.`);
    }
  }
}

export function convertName(draft: Draft, occupancy: Occupancy): void {
  const { source } = draft.job;
  const { name, why } = chooseName(draft, occupancy);
  if (name === source.name && name === textOf(source.fields, 'name')) draft.report('name', 'kept');
  else draft.report('name', 'translated', `It is called ${code(name)}${why}.`);
}
