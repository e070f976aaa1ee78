// Compares two policies by effect. Each rule gives a use that it covers, and both policies decide
// all of those uses. So reordering or restating rules changes nothing, and a narrower rule is a loss.

import type { Ruling } from '../model/evidence';
import type { Host } from '../model/host';
import type { Pattern } from '../model/pattern';
import {
  coversCall,
  decide,
  denialOf,
  type Grant,
  type PolicyRule,
  serverToolsIn,
  type Use,
} from '../model/policy';
import { LEVEL_ORDER, type Level, type Power } from '../model/power';
import { absolutePath, childOf, workspacePath } from '../model/runtime/places';
import { LEVELS, type PowerUse, powersOf, toolsByName, usesOf } from '../resolve/powers';

/** A use that is decided differently. */
export interface Shift {
  power: Power | null;
  tool: string;
  /** The pattern that it stands for; null for the tool as a whole. */
  subject: string | null;
  from: Level;
  to: Level;
  /** What decides it now. */
  ruling: Ruling;
}

/** A server's tool counts towards no one power. */
interface ToolUse extends PowerUse<Power | null> {
  /** Set when only a rule speaks of it, so that any agent may have it. */
  isNamedByRule?: boolean;
}

type Target = Pick<Use, 'text' | 'path'> & { subject: string | null };

/** Stands where a pattern has a wildcard. No rule is likely to name it. */
const ANYTHING = 'zq9';

function instanceOf(glob: string): string {
  return glob
    .replace(/\[([^\]])[^\]]*\]|\{([^,}]*)[^}]*\}/g, '$1$2')
    .replace(/\*+/g, ANYTHING)
    .replaceAll('?', 'z');
}

/** A host spells one rule as several patterns, such as `git` and `git *`. */
function widestOf(anyOf: readonly string[]): string {
  return anyOf.find((one) => one.includes('*')) ?? anyOf[0] ?? '';
}

function targetsOfPattern(pattern: Pattern): Target[] {
  switch (pattern.syntax) {
    case 'wildcard':
      return pattern.anyOf.map((one) => ({
        subject: widestOf(pattern.anyOf),
        text: one.replaceAll('*', ANYTHING),
      }));
    case 'loose-glob':
      return pattern.anyOf.map((one) => {
        const instance = one.replace(/\*+/g, ANYTHING);
        const target =
          pattern.on === 'text' ? { text: instance } : { path: absolutePath(instance) };
        return { subject: widestOf(pattern.anyOf), ...target };
      });
    case 'gitignore':
      return pattern.lines.map((line) => {
        const glob = childOf(pattern.root, line.replace(/^!?\/?/, '').replace(/\/$/, '/*'));
        return { subject: workspacePath(glob), path: instanceOf(glob) };
      });
    case 'outside':
      return [...pattern.folders, '/'].map((folder) => ({
        subject: workspacePath(childOf(folder, '**')),
        path: childOf(folder, `${ANYTHING}/${ANYTHING}`),
      }));
  }
}

function targetsOf({ pattern, paths }: PolicyRule): Target[] {
  if (pattern) return targetsOfPattern(pattern);
  const globs = paths ? [...paths.names, '**'] : [];
  return globs.map((glob) => ({ subject: glob, path: instanceOf(glob) }));
}

/** Its tools, with the servers' tools that either policy names. */
function usesIn(host: Host, grants: readonly Grant[]): ToolUse[] {
  const held = grants.flatMap((grant) => powersOf(host, grant).serverTools);
  const named = grants
    .flatMap(({ policy }) => policy.rules)
    .flatMap(({ tools }) =>
      tools && !tools.isExcept ? serverToolsIn([...tools.names, ...(tools.wildcards ?? [])]) : [],
    );
  // A rule on a command speaks of that command, and not of an address.
  const isShellOnNetwork = ({ tool, power }: PowerUse): boolean =>
    power === 'network' && toolsByName(host).get(tool)?.effect === 'shell';
  const ofServer = { effect: 'server', power: null } as const;
  const uses: ToolUse[] = [
    ...grants.flatMap((grant) => usesOf(host, grant)).filter((use) => !isShellOnNetwork(use)),
    ...named.map((tool) => ({ ...ofServer, tool, isNamedByRule: true })),
    ...held.map((tool) => ({ ...ofServer, tool })),
  ];
  return [...new Map(uses.map((use) => [`${use.tool} ${use.effect}`, use])).values()];
}

function holdsTool({ tools, policy }: Grant, { tool, isNamedByRule = false }: ToolUse): boolean {
  if (tools.includes(tool) || policy.serverTools?.includes(tool)) return true;
  // A rule may name a tool of a server that is set up somewhere else.
  return !policy.pool.includes(tool) && isNamedByRule && denialOf(policy, { tool }) === null;
}

/** One tool that reads or writes is as good as another, so only the power counts there. */
function isInterchangeable({ power }: ToolUse): boolean {
  return power === 'read' || power === 'search' || power === 'write' || power === 'spawn';
}

function fits({ effect }: ToolUse, { path }: Target): boolean {
  return (path !== undefined) === (effect === 'read' || effect === 'write');
}

function witnessesOf(uses: readonly ToolUse[], rules: readonly PolicyRule[]): (ToolUse & Target)[] {
  const whole = uses
    .filter((use) => !isInterchangeable(use))
    .map((use) => ({ ...use, subject: null }));
  const narrow = rules.flatMap((rule) => {
    const targets = targetsOf(rule);
    const covered = targets.length > 0 ? uses.filter((use) => coversCall(rule, use)) : [];
    const oneOfEach = new Map(covered.reverse().map((use) => [use.effect, use]));
    return [...oneOfEach.values()].flatMap((use) =>
      targets.filter((target) => fits(use, target)).map((target) => ({ ...use, ...target })),
    );
  });
  return [...whole, ...narrow];
}

export function shiftsBetween(host: Host, before: Grant, after: Grant): Shift[] {
  const uses = usesIn(host, [before, after]);
  const rules = [before, after].flatMap(({ policy }) => [
    ...policy.rules,
    ...(policy.fallbacks ?? []),
  ]);

  /** The best that it can do with any tool that would serve. */
  function outcomeOf(grant: Grant, witness: ToolUse & Target): { level: Level; ruling: Ruling } {
    const serving = isInterchangeable(witness)
      ? uses.filter(({ effect }) => effect === witness.effect)
      : [witness];
    const outcomes = serving
      .filter((use) => holdsTool(grant, use))
      .map(({ tool }) => decide(grant.policy, { ...witness, tool }))
      .map(({ decision, ruling }) => ({ level: LEVELS[decision], ruling }))
      .sort((left, right) => LEVEL_ORDER[right.level] - LEVEL_ORDER[left.level]);
    return outcomes[0] ?? { level: 'no', ruling: grant.policy.basis };
  }

  const shifts = new Map<string, Shift>();
  for (const witness of witnessesOf(uses, rules)) {
    const { power, tool, subject, effect } = witness;
    const { level: from } = outcomeOf(before, witness);
    const { level: to, ruling } = outcomeOf(after, witness);
    const key = `${subject === null ? tool : effect} ${subject} ${to}`;
    if (from !== to) shifts.set(key, { power, tool, subject, from, to, ruling });
  }
  return [...shifts.values()];
}
