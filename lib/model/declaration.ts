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
    | 'unknown-key'
    | 'bad-value'
    | 'unreadable';
  /** Set when other files go down with it. */
  spreads?: boolean;
  /** Set when the host does not start at all. */
  stopsHost?: boolean;
  remedy?: string;
}

/** A field, or a part of one, that has no effect. */
export interface Ignored extends Ruling {
  remedy?: string;
  /** Set when a restriction is lost to it. */
  isSerious?: boolean;
}

/** One field of a definition that is made of several files. */
export interface MergedField {
  key: string;
  /** Its value, in short. */
  text: string;
  /** The definition that it comes from. */
  path: string;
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
  /** Where a host checks each field: every one that would cost it the file, were it the only one. */
  refusedFields?: Refusal[];
  /** Set where the host tells a missing description from an empty one. */
  lacksDescription?: boolean;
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
  /** Set by ranking, where other definitions supply some of its fields. */
  merged?: MergedField[];
  /** Set by ranking, where it stays beside a namesake: what comes of that. */
  nameClash?: Ruling;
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

export function noHeader({ state }: Pick<Header, 'state'>, evidence: Evidence): Refusal {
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

/** Parts of a declaration as one text, without prompts and positions, which change with any edit. */
export function comparable(parts: readonly unknown[]): string {
  return JSON.stringify(parts, (key, value) =>
    key === 'prompt' || key === 'origin' ? null : value,
  );
}
