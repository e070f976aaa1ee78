// Everything that an audit says or compares of one host's look at some files.

import type { Autorun } from '../model/autorun';
import { folderPrefix } from '../model/common';
import type { Ruling } from '../model/evidence';
import type { Runtime } from '../model/runtime';
import { blockOf } from '../resolve/assessment';
import { ABOVE_PROJECT } from '../resolve/collections';
import { underOtherReading } from '../resolve/resolve';
import type { Part } from '../session/session';
import { type Abilities, abilitiesIn } from './abilities';
import { autorunsOfDefinition, autorunsOfSession } from './autoruns';
import { type Holder, holdersIn } from './holders';
import type { ScriptReader } from './scripts';

export interface Inspected extends Holder {
  abilities: Abilities;
  autoruns: Autorun[];
  /** Why every call to it fails; null when it starts. */
  blocked: Ruling | null;
}

export interface Inspection {
  part: Part;
  /** The main agent comes first. */
  holders: [Inspected, ...Inspected[]];
  /** What runs whichever definition is used. */
  autoruns: Autorun[];
  /** The same under the host's other reading. */
  other: Inspection | null;
}

function inspectWith(part: Part, runtime: Runtime, read?: ScriptReader): Omit<Inspection, 'other'> {
  const { resolution } = part;
  const all = holdersIn(resolution, runtime);
  const abilitiesOf = abilitiesIn(resolution, runtime, all);
  const holders = all.map((holder, index): Inspected => {
    const { definition, grant } = holder;
    const isCalled = index > 0 && grant !== null && definition.kind === 'agent';
    return {
      ...holder,
      abilities: abilitiesOf(holder),
      autoruns: autorunsOfDefinition(definition, resolution, read),
      blocked: isCalled ? blockOf(resolution.situation, definition) : null,
    };
  }) as Inspection['holders'];
  return { part, holders, autoruns: autorunsOfSession(part, read) };
}

export async function inspect(part: Part, read?: ScriptReader): Promise<Inspection> {
  const { runtime } = await part.resolution.situation.host.loadRuntime();
  const resolution = underOtherReading(part.resolution);
  const other = resolution && {
    ...inspectWith({ ...part, resolution }, runtime, read),
    other: null,
  };
  return { ...inspectWith(part, runtime, read), other };
}

/** What a part is about: a plugin's or a collection's folder, or the one where the session starts. */
export function folderOfPart({ collection, situation }: Part): string {
  if (collection) return collection.root === ABOVE_PROJECT ? '' : collection.root;
  return folderPrefix(situation.choices.cwd ?? '').slice(0, -1);
}
