import type { Evidence, Ruling } from './evidence';

export interface Models {
  /** How a reference is written, as a phrase: "`provider/model`, or an alias". */
  format: string;
  aliases: readonly { name: string; target: string; evidence: Evidence }[];
  /** References that are known to work, for completion. */
  examples: readonly string[];
  /** The word that asks for the parent's model, where there is one. */
  inherit: string | null;
  /** What the host does with a reference that cannot work; null for one that may. */
  faultOf(reference: string): Ruling | null;
  /** The reference for a vendor's bare model id. */
  reference(provider: string, id: string): string;
}

/** One place that a model can come from, strongest first. */
export interface ModelStep {
  source: string;
  value: string | null;
  outcome: 'chosen' | 'refused' | 'outranked' | 'unset' | 'ignored';
  evidence: Evidence;
  /** Anything more to say of this step, such as the id that an alias became. */
  note?: string;
}

export interface ModelChoice {
  model: string | null;
  steps: ModelStep[];
  /** Set when the choice fails the spawn. */
  failure: Ruling | null;
}

export interface ModelSource {
  source: string;
  value: string | null | undefined;
  evidence: Evidence;
  /** Why a value that is set plays no part. */
  ignored?: string;
}

/** The first source that is set and not ignored wins; then its alias, if any, is resolved. */
export function firstModel(
  sources: readonly ModelSource[],
  aliases: Models['aliases'] = [],
): ModelChoice {
  let model: string | null = null;
  const steps = sources.map(({ source, value: written, evidence, ignored }): ModelStep => {
    const value = written?.trim() || null;
    if (value === null) return { source, value, evidence, outcome: 'unset' };
    if (ignored) return { source, value, evidence, outcome: 'ignored', note: ignored };
    if (model !== null) return { source, value, evidence, outcome: 'outranked' };
    const alias = aliases.find(({ name }) => name === value);
    model = alias?.target ?? value;
    if (!alias) return { source, value, evidence, outcome: 'chosen' };
    const note = `The alias \`${value}\` stands for \`${model}\`.`;
    return { source, value, evidence: alias.evidence, outcome: 'chosen', note };
  });
  return { model, steps, failure: null };
}

/** The definition's own model, as a source that steps aside when it asks to inherit. */
export function ownModel(
  agent: { model: string | null } | null,
  { inherit }: Models,
  evidence: Evidence,
): ModelSource {
  const inherits = inherit !== null && agent?.model === inherit;
  const ignored = inherits ? `\`${inherit}\` is the same as no model.` : undefined;
  return { source: 'file', value: agent?.model, evidence, ignored };
}
