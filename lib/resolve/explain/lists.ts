// The `/` menu, and the lists of sub-agents and skills that the main agent is given.

import { valueAt } from '../../formats/field';
import type { Kind } from '../../model/declaration';
import type { Definition } from '../../model/definition';
import type { Ruling } from '../../model/evidence';
import type { ListLine } from '../../model/outputs';
import { describeReason } from '../../model/reason';
import type { Resolution } from '../resolve';

export interface ListItem {
  kind: Kind;
  name: string;
  text: string;
  path: string;
  filePath: string | null;
  /** Set when `text` is less than its author wrote. */
  isCut: boolean;
  /** Set when the host's budget for the whole list is what shortens it. */
  isPastBudget?: boolean;
}

export interface List {
  items: ListItem[];
  /** The names that are missing from it, grouped by why. */
  hidden: { why: Ruling; names: string[] }[];
  /** Why the host shortens the list as a whole; null when it fits. */
  overflow: Ruling | null;
}

type Audience = 'userInvocable' | 'modelInvocable';

function itemOf(definition: Definition, name: string, text: string): ListItem {
  const { kind, path, filePath, fields } = definition;
  const written = valueAt(fields, 'description');
  const isCut = typeof written === 'string' && text.length < written.trim().length;
  return { kind, name, text, path, filePath, isCut };
}

/** In the host's order, and then those that stay listed although they do not load. */
function listedFor(resolution: Resolution, kind: Kind, audience: Audience): Definition[] {
  const ofKind = resolution.definitions.filter((definition) => definition.kind === kind);
  const ordered = new Set([...resolution.catalog[kind], ...ofKind]);
  return [...ordered].filter((definition) => definition[audience]);
}

function whyHidden(definition: Definition, audience: Audience): Ruling {
  const { status, reason, evidence, hiddenFromUser, hiddenFromModel } = definition;
  const hidden = audience === 'userInvocable' ? hiddenFromUser : hiddenFromModel;
  return status === 'active' && hidden ? hidden : { text: describeReason(reason), evidence };
}

function hiddenFrom(
  resolution: Resolution,
  kinds: readonly Kind[],
  audience: Audience,
): List['hidden'] {
  const groups = new Map<string, List['hidden'][number]>();
  for (const definition of resolution.definitions) {
    const { kind, name, status } = definition;
    // A shadowed definition's name is there, under its winner.
    if (!kinds.includes(kind) || definition[audience] || status === 'shadowed') continue;
    const why = whyHidden(definition, audience);
    const group = groups.get(why.text) ?? { why, names: [] };
    group.names.push(name);
    groups.set(why.text, group);
  }
  return [...groups.values()];
}

export function menuOf(resolution: Resolution): List {
  const kinds = ['skill', 'agent'] as const;
  const items = kinds
    .flatMap((kind) => listedFor(resolution, kind, 'userInvocable'))
    .map((definition) => {
      const { name, description } = definition.menuEntry ?? definition;
      return itemOf(definition, name, description);
    });
  return { items, hidden: hiddenFrom(resolution, kinds, 'userInvocable'), overflow: null };
}

export function listingOf(resolution: Resolution, kind: Kind): List {
  const { host, options } = resolution.situation;
  const listed = listedFor(resolution, kind, 'modelInvocable');
  const lines = listed.map(({ name, listedAs, description }) => ({
    name,
    text: listedAs ?? description,
  }));
  const fitted = kind === 'skill' ? host.fitSkillList?.(lines, options) : null;
  const items = listed.map((definition, index) => {
    const { text = '', isLeftOut = false }: Partial<ListLine> =
      (fitted?.lines ?? lines)[index] ?? {};
    const isPastBudget = isLeftOut || text !== lines[index]?.text;
    return { ...itemOf(definition, definition.name, text), isPastBudget };
  });
  const hidden = hiddenFrom(resolution, [kind], 'modelInvocable');
  return { items, hidden, overflow: fitted?.why ?? null };
}
