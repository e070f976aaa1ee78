// An agent has an id and a name. Files compete by both, and a call can mix several of them.

import type { Definition } from '../../model/definition';
import { ruling } from '../../model/evidence';
import {
  amended,
  type Candidate,
  type Candidates,
  inSteps,
  isActive,
  keepFirst,
  screen,
  settled,
} from '../../model/ranking';
import type { Options, Traits } from './options';

function isFile({ location }: Candidate): boolean {
  return location.scope !== 'built-in';
}

function isOpen(candidate: Candidate): boolean {
  return isActive(candidate) && isFile(candidate) && candidate.definition.hiddenFromModel === null;
}

/** `x.agent.md` hides an `x.md` beside it, even when it is itself broken. */
function preferAgentSuffix(candidates: Candidates<Traits>): Candidates<Traits> {
  const paths = new Set(candidates.map(({ definition }) => definition.path));
  return candidates.map((candidate) => {
    const winner = candidate.definition.path.replace(/\.md$/, '.agent.md');
    if (!isActive(candidate) || !isFile(candidate) || !paths.has(winner)) return candidate;
    const rule = 'A file that ends in `.agent.md` hides the one beside it, even when it is broken.';
    return settled(candidate, 'shadowed', { cause: 'same-id', winner, rule }, 'ran');
  });
}

function settleIds(candidates: Candidates<Traits>): Candidates<Traits> {
  const rule = 'The first that loads wins, whatever their names.';
  return keepFirst(
    candidates,
    (candidate) => (isFile(candidate) ? candidate.definition.traits.id : null),
    (winner) => ({ cause: 'same-id', winner, rule }),
  );
}

/** The first open file for each of its keys. */
function firstBy(
  candidates: Candidates<Traits>,
  keysOf: (definition: Definition<Traits>) => string[],
): Map<string, Definition<Traits>> {
  const open = candidates.filter(isOpen).map(({ definition }) => definition);
  return new Map(
    open.reverse().flatMap((definition) => keysOf(definition).map((key) => [key, definition])),
  );
}

/** Body and tools come from the first whose id or name is called, and the model from the first of that name. */
function mixCalls(candidates: Candidates<Traits>): Candidates<Traits> {
  const answering = firstBy(candidates, ({ name, traits }) => [name, traits.id]);
  const withModel = firstBy(candidates, ({ name, model }) => (model === null ? [] : [name]));
  return candidates.map((candidate) => {
    const { definition } = candidate;
    if (!isActive(candidate) || (isFile(candidate) && !isOpen(candidate))) return candidate;
    const body = answering.get(definition.name) ?? definition;
    const model = withModel.get(definition.name) ?? definition;
    if (body === definition && model === definition) return candidate;
    const { models, requiresModel } = model.traits;
    const { id, builtIn } = definition.traits;
    const prompt = builtIn ? `builtin:${builtIn}` : body.path;
    return amended(candidate, {
      traits: { ...body.traits, id, builtIn, models, requiresModel, prompt: body.body },
      merged: [
        { key: 'prompt', text: '', path: prompt },
        { key: 'tools', text: body.tools?.join(', ') ?? 'every tool', path: body.path },
        { key: 'model', text: model.model ?? "its caller's", path: model.path },
      ],
    });
  });
}

function settleNames(candidates: Candidates<Traits>): Candidates<Traits> {
  const rule = 'The model is shown both, and the first in load order runs.';
  return keepFirst(
    candidates,
    (candidate) => (isOpen(candidate) ? candidate.definition.name : null),
    (winner) => ({ cause: 'outranked', winner, places: null, rule }),
  );
}

function noteClashes(candidates: Candidates<Traits>): Candidates<Traits> {
  return candidates.map((candidate) => {
    const { path, merged, traits } = candidate.definition;
    const prompt = merged?.[0]?.path ?? path;
    if (!isOpen(candidate) || (!traits.builtIn && prompt === path)) return candidate;
    const text = traits.builtIn
      ? "It has a built-in's name, so a call runs the built-in's prompt with this file's model and tools. Its own body is never used."
      : `\`${prompt}\` has this name as its id, so a call runs that file's body with that file's tools.`;
    return amended(candidate, { nameClash: ruling('ran', text) });
  });
}

export const rankAgents = inSteps<Options, Traits>(
  screen(),
  preferAgentSuffix,
  settleIds,
  mixCalls,
  settleNames,
  noteClashes,
);
