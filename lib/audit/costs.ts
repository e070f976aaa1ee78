// What the definitions take of the model's context. Every figure is an estimate, in tokens.

import type { Definition } from '../model/definition';
import { skillBodyLimitOf } from '../model/host';
import { lineOf, openingUnder, type TokenShare } from '../resolve/explain/opening';
import type { Part } from '../session/session';
import { estimateTokens } from '../util/tokens';
import { folderOfPart } from './inspect';

export interface Cost {
  /** Its line in the list that the main agent always has. */
  upFront: number;
  /** Its text, once it is used. */
  onDemand: number;
  /** What a host's budget takes from it; null when it fits. */
  pastBudget: 'description' | 'body' | 'all' | null;
}

/** One session's total. */
export interface Budget {
  host: string;
  folder: string;
  shares: TokenShare[];
  upFront: number;
  onDemand: number;
  /** Why the host shortens its list of skills; null when that fits. */
  overflow: string | null;
}

export function costsIn(part: Part): { budget: Budget; costOf(definition: Definition): Cost } {
  const { resolution, collection } = part;
  const { host } = resolution.situation;
  const opening = openingUnder(resolution);
  // A collection is judged alone, without the instructions of the project around it.
  const shares = collection ? opening.shares.slice(1) : opening.shares;
  const sum = (isUpFront: boolean): number =>
    shares.reduce((total, share) => total + (share.isUpFront === isUpFront ? share.tokens : 0), 0);
  const items = new Map(
    [...opening.agents.items, ...opening.skills.items].map((item) => [item.path, item]),
  );
  const bodyLimit = skillBodyLimitOf(host)?.value ?? Number.POSITIVE_INFINITY;

  function costOf({ path, kind, body, status, reason }: Definition): Cost {
    const item = items.get(path);
    const loaded = status === 'active' ? body : '';
    const kept = kind === 'skill' ? loaded.slice(0, bodyLimit) : loaded;
    let pastBudget: Cost['pastBudget'] = kept.length < loaded.length ? 'body' : null;
    if (item?.isPastBudget) pastBudget = 'description';
    if (reason.cause === 'over-limit') pastBudget = 'all';
    return {
      upFront: item ? estimateTokens(lineOf(item)) : 0,
      onDemand: estimateTokens(kept),
      pastBudget,
    };
  }

  const budget = {
    host: host.id,
    folder: folderOfPart(part),
    shares,
    upFront: sum(true),
    onDemand: sum(false),
    overflow: opening.skills.overflow?.text ?? null,
  };
  return { budget, costOf };
}
