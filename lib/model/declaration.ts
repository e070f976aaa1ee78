import type { Field, Header } from '../formats/field';
import type { Evidence, Ruling } from './evidence';
import type { Fault } from './fault';

export type Kind = 'agent' | 'skill';

export const KIND_LABELS: Record<Kind, string> = { agent: 'sub-agent', skill: 'skill' };

/** Why a host gives up on a file that it did open. */
export interface Refusal extends Ruling {
  cause:
    | 'no-header'
    | 'missing-field'
    | 'bad-name'
    | 'reserved-name'
    | 'reader-crash'
    | 'unreadable';
  /** Set when other files go down with it. */
  spreads?: boolean;
}

/** A field, or a part of one, that has no effect. */
export interface Ignored extends Ruling {
  remedy?: string;
}

/** What one host makes of one file, before it is ranked against others. */
export interface Declaration<Traits = unknown> {
  /** What it is called by. */
  name: string;
  /** Two definitions of one kind compete when this is equal. */
  identity: string;
  description: string;
  /** As written, before any alias is resolved. */
  model: string | null;
  /** The allowlist as the host parsed it, unknown names included. */
  tools: string[] | null;
  body: string;
  headerState: Header['state'];
  /** Every field that the host's reader saw, with its source range. */
  fields: Field[];
  /** What else the host takes from it, as plain data. */
  traits: Traits;
  refusal: Refusal | null;
  /** Why it is not in the `/` menu, or not listed for the model; null when it is. */
  hiddenFromUser: Ruling | null;
  hiddenFromModel: Ruling | null;
  /** Its entry in the `/` menu, where that is not its name and description. */
  menuEntry?: { name: string; description: string };
  /** What the model's list says of it, where that is not its description. */
  listedAs?: string;
  /** Set when it is listed only once a matching file has been touched. */
  dormancy?: Ruling;
  /** The sub-agent that a skill runs in, and the one that the host takes when that is unknown. */
  fork?: { agent: string; fallback: string };
  /** Set when it loads, and yet no call can reach it. */
  unreachable?: Ruling;
  /** The fields that the host knows, and passes over in this file. */
  ignored?: Ignored[];
  faults?: Fault[];
}

type Essentials<Traits> = Pick<Declaration<Traits>, 'name' | 'traits'>;

export function declarationOf<Traits>(
  header: Header | null,
  parts: Essentials<Traits> & Partial<Declaration<Traits>>,
): Declaration<Traits> {
  return {
    identity: parts.name,
    description: '',
    model: null,
    tools: null,
    body: header?.body ?? '',
    headerState: header?.state ?? 'read',
    fields: header?.fields ?? [],
    refusal: null,
    hiddenFromUser: null,
    hiddenFromModel: null,
    ...parts,
  };
}

export function noHeader({ state }: Header, evidence: Evidence): Refusal {
  const text =
    state === 'invalid'
      ? 'Its frontmatter cannot be parsed, so it has no `name` or `description`.'
      : 'No frontmatter is found, so it has no `name` or `description`.';
  return { cause: 'no-header', text, evidence };
}

export function missingField(key: string, evidence: Evidence): Refusal {
  return {
    cause: 'missing-field',
    text: `It has no \`${key}\`, which is required.`,
    evidence,
    key,
  };
}
