import type * as z from 'zod';
import type { Value } from '../formats/format';
import { oncePer } from '../util/once-per';
import type { Declaration } from './declaration';
import type { Evidence, Ruling } from './evidence';

/** What a field is for, in terms that every host shares. Rules and conversion go by this. */
export type FieldRole =
  | 'name'
  | 'description'
  | 'prompt'
  | 'model'
  | 'reasoning'
  /** An allowlist of tools. */
  | 'tools'
  | 'denied-tools'
  /** A list of tools that grants or advises, and restricts nothing. */
  | 'unenforced-tools'
  /** A built-in type whose tools the definition starts from. */
  | 'base'
  | 'tests-only'
  | 'permission-mode'
  | 'memory'
  | 'max-turns'
  | 'manual-only'
  | 'user-invocable'
  | 'argument-hint'
  | 'when-to-use'
  | 'paths'
  /** The sub-agent in which a forked skill runs. */
  | 'fork-agent'
  /** Permission rules, each of which starts with a tool's name. */
  | 'permission-rules'
  /** A map of tools and patterns to what may be done with them. */
  | 'permission-map'
  /** A map of tools to `true` or `false`, in which a tool that is not named stays. */
  | 'tool-switches'
  | 'display'
  | 'metadata';

export interface Preload<Skill> {
  name: string;
  skill: Skill | undefined;
  /** Why the host passes over that skill. */
  bar?: Ruling | null;
}

export interface FieldSpec {
  /** `parent.child` for a nested key. */
  key: string;
  /** Other spellings that the host also reads. */
  spellings?: readonly string[];
  role?: FieldRole;
  /** The values that work as their author expects. */
  schema: z.ZodType;
  /** Those values in words, where the schema's type does not say enough. It completes "Write …". */
  expected?: string;
  /** A sentence or two for hover, completion and the reference. */
  description: string;
  /** What holds without it, as a phrase: "the session's model". */
  whenAbsent: string;
  required?: boolean;
  /** Values to offer in completion; for an enumeration, all of them. */
  choices?: readonly string[];
  /** For a base: the choice that can neither write nor run commands. */
  narrowest?: string;
  /** The value that keeps a sub-agent to these tools, where that is not a list of their names. */
  limitTo?(tools: readonly string[]): Value;
  /** For a list of skills to preload: the names in effect, each with the skill that it reaches, if any. */
  preloads?<Skill extends Declaration>(
    agent: Declaration,
    skills: readonly Skill[],
  ): Preload<Skill>[];
  /** On a skill: the value that makes its turn read-only. */
  readOnlyWhen?: string;
  /** The host cuts the value's text after this many characters. */
  cutAt?: number;
  evidence: Evidence;
}

export function specFor(specs: readonly FieldSpec[], key: string): FieldSpec | undefined {
  return specs.find((spec) => spec.key === key || spec.spellings?.includes(key));
}

export function specWithRole(specs: readonly FieldSpec[], role: FieldRole): FieldSpec | undefined {
  return specs.find((spec) => spec.role === role);
}

/** What a field takes. */
export type Shape = Pick<FieldSpec, 'schema'> & Partial<FieldSpec> & { expected: string };

/** A key whose value the host checks. Its schema takes all that the host takes. */
export type CheckedKey = Pick<Shape, 'schema' | 'expected'> & Pick<FieldSpec, 'key'>;

export type CheckedField = FieldSpec & CheckedKey;

/** The keys under which other keys are nested. */
export const parentKeysOf = oncePer(
  (specs: readonly FieldSpec[]) => new Set(specs.flatMap(({ key }) => key.split('.').slice(0, -1))),
);
