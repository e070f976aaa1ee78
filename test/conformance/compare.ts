// Where Rolecall's answer and the real host's differ.

import type { Adapter } from './adapter';
import type { AgentRun, Answer, Question, Verdict } from './question';

export interface Difference {
  text: string;
  /** Set when Rolecall shows less than the real agent has, which is the worst kind. */
  understates: boolean;
  /** The position of the call that it is about, if it is about one. */
  call?: number;
}

const STRICTNESS: Record<Verdict, number> = { runs: 0, asks: 1, refused: 2 };

/** Hosts escape a description and fold its white space in their own ways. */
function shown(text: string): string {
  return text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replace(/\s+/g, ' ').trim();
}

export function* compareNames(
  what: string,
  ours: readonly string[],
  real: readonly string[],
): Generator<Difference> {
  const missing = real.filter((name) => !ours.includes(name));
  const extra = ours.filter((name) => !real.includes(name));
  if (missing.length > 0)
    yield { text: `${what}: only the host has ${JSON.stringify(missing)}`, understates: true };
  if (extra.length > 0)
    yield { text: `${what}: only Rolecall has ${JSON.stringify(extra)}`, understates: false };
}

function* compareValues(what: string, ours: unknown, real: unknown): Generator<Difference> {
  if (ours !== real)
    yield {
      text: `${what}: ${JSON.stringify(ours)}, and on the host ${JSON.stringify(real)}`,
      understates: false,
    };
}

function* compareRuns(
  name: string,
  ours: AgentRun,
  real: AgentRun,
  adapter: Adapter,
  { calls }: Question,
): Generator<Difference> {
  yield* compareNames(`tools of ${name}`, ours.tools, real.tools);
  if (!adapter.isSameModel?.(ours.model, real.model))
    yield* compareValues(`model of ${name}`, ours.model, real.model);
  if (ours.permissionMode && real.permissionMode)
    yield* compareValues(`mode of ${name}`, ours.permissionMode, real.permissionMode);
  for (const [call, verdict] of ours.verdicts.entries()) {
    const realVerdict = real.verdicts[call] ?? 'refused';
    if (verdict === realVerdict) continue;
    const text = `${JSON.stringify(calls[call])}: ${verdict}, and on the host ${realVerdict}`;
    yield { text, call, understates: STRICTNESS[verdict] > STRICTNESS[realVerdict] };
  }
}

/** `builtIn` holds the names that the host has with no file at all. */
export function* differencesOf(
  ours: Answer,
  real: Answer,
  builtIn: ReadonlySet<string>,
  adapter: Adapter,
  question: Question,
): Generator<Difference> {
  yield* compareValues('starts', ours.starts, real.starts);
  if (!ours.starts || !real.starts) return;
  const own = (names: readonly string[]): string[] => names.filter((name) => !builtIn.has(name));
  for (const list of real.listsAgents === false
    ? (['menu'] as const)
    : (['agents', 'menu'] as const)) {
    yield* compareNames(list, own(Object.keys(ours[list])), own(Object.keys(real[list])));
    for (const [name, description] of Object.entries(ours[list])) {
      if (builtIn.has(name)) continue;
      const realDescription = real[list][name] ?? description;
      yield* compareValues(`description of ${name}`, shown(description), shown(realDescription));
    }
  }
  if (ours.offered && real.offered)
    yield* compareNames('offered', own(ours.offered), own(real.offered));
  const started = ({ runs }: Answer): string[] =>
    question.spawns === 'all' ? own(Object.keys(runs)) : Object.keys(runs);
  yield* compareNames('started', started(ours), started(real));
  for (const [name, run] of Object.entries(ours.runs)) {
    const realRun = real.runs[name];
    if (realRun) yield* compareRuns(name, run, realRun, adapter, question);
  }
}
