import type { Host } from '../model/host';
import {
  allowsSome,
  conditionalToolsOf,
  type Decision,
  decideAtBest,
  type Grant,
} from '../model/policy';
import { type Level, POWER_LABELS, POWERS, type Power } from '../model/power';
import type { Tool } from '../model/tool';
import { type Effect, namesOf } from '../model/tool';
import { oncePer } from '../util/once-per';
import { listInWords } from '../util/wording';

/** What a grant comes to, in terms that every host shares. */
export interface Powers {
  /** `write` counts writing through the shell too. */
  levels: Record<Power, Level>;
  /** The paths that it may write, as a phrase; null when there is no limit, or no writing. */
  writeLimit: string | null;
  /** Set when it has no tool that writes, and can still change files with a command. */
  writesOnlyThroughShell: boolean;
  /** Set when an allow rule lets some uses of a power that asks run unasked. */
  isPartlyApproved: boolean;
  /** Its tools whose effect is up to a server. */
  serverTools: string[];
  /** The shells that it has only on some platforms. */
  conditionalShells: string[];
}

export const LEVELS: Record<Decision, Level> = { allow: 'yes', ask: 'asks', deny: 'no' };

export const toolsByName = oncePer(
  (host: Host) => new Map(host.tools.map((tool) => [tool.name, tool])),
);

export function powerOfTool({ effect, operation }: Tool): Power | null {
  if (operation === 'load-skill' || operation === 'shell-output' || operation === 'shell-stop') {
    return null;
  }
  if (effect === 'read') return operation === 'search' || operation === 'glob' ? 'search' : 'read';
  if (effect === 'browser') return 'network';
  return effect === 'other' || effect === 'server' ? null : effect;
}

/** One thing that a tool does, and the power that this counts towards. */
export interface PowerUse<Counted = Power> {
  tool: string;
  effect: Effect;
  power: Counted;
}

/** What a grant's tools can do. A shell also writes, reads, searches and reaches the network, and those uses come last. */
export function usesOf(host: Host, { tools }: Grant): PowerUse[] {
  const known = tools.flatMap((name) => toolsByName(host).get(name) ?? []);
  const direct = known.flatMap((tool): PowerUse[] => {
    const power = powerOfTool(tool);
    return power ? [{ tool: tool.name, effect: tool.effect, power }] : [];
  });
  const throughShell = known
    .filter((tool) => powerOfTool(tool) === 'shell')
    .flatMap(({ name: tool, operation }): PowerUse[] => {
      const writing = { tool, effect: 'write', power: 'write' } as const;
      if (operation !== 'shell') return [writing];
      return [
        writing,
        { tool, effect: 'read', power: 'read' },
        { tool, effect: 'read', power: 'search' },
        { tool, effect: 'network', power: 'network' },
      ];
    });
  return [...direct, ...throughShell];
}

export function powersOf(host: Host, grant: Grant): Powers {
  const { policy, tools, writeLimit } = grant;
  const known = toolsByName(host);
  const serverTools = [
    ...tools.filter((name) => (known.get(name)?.effect ?? 'server') === 'server'),
    ...(policy.serverTools ?? []),
  ];
  const levels: Powers['levels'] = {
    read: 'no',
    search: 'no',
    write: 'no',
    shell: 'no',
    network: 'no',
    spawn: 'no',
  };
  let isPartlyApproved = false;
  for (const use of usesOf(host, grant)) {
    const { power } = use;
    if (levels[power] === 'yes') continue;
    const level = LEVELS[decideAtBest(policy, use)];
    if (level !== 'no') levels[power] = level;
    isPartlyApproved ||= level === 'asks' && allowsSome(policy, use);
  }

  const hasWriteTool = tools.some((name) => known.get(name)?.effect === 'write');
  const conditional = conditionalToolsOf(grant).flatMap((name) => known.get(name) ?? []);
  const writes = levels.write !== 'no';
  const conditionalShells = namesOf(conditional.filter(({ effect }) => effect === 'shell'));
  for (const power of serverTools.length + conditionalShells.length > 0 ? POWERS : []) {
    // Either can start a model of its own, and no sub-agent of this host.
    if (levels[power] === 'no' && power !== 'spawn') levels[power] = 'unknown';
  }
  if (levels.network === 'no' && conditional.some(({ effect }) => effect === 'network')) {
    levels.network = 'unknown';
  }

  return {
    levels,
    writeLimit: writes ? (writeLimit?.label ?? null) : null,
    writesOnlyThroughShell: writes && !hasWriteTool,
    isPartlyApproved,
    serverTools,
    conditionalShells,
  };
}

/** Whether it surely has the power, with or without asking. */
export function holds(powers: Powers | null | undefined, power: Power): boolean {
  return powers?.levels[power] === 'yes' || powers?.levels[power] === 'asks';
}

export function powersHeld(powers: Powers | null | undefined): Power[] {
  return POWERS.filter((power) => holds(powers, power));
}

/** The powers that `after` has and `before` lacks. Losing a limit on paths is a gain of `write`. */
export function powersGained(before: Powers | null, after: Powers | null): Power[] {
  return powersHeld(after).filter((power) => {
    if (!holds(before, power)) return true;
    return power === 'write' && before?.writeLimit && after?.writeLimit !== before.writeLimit;
  });
}

export function describePower(power: Power, powers: Powers): string {
  if (power !== 'write') return POWER_LABELS[power];
  const paths = powers.writeLimit ? `write ${powers.writeLimit}` : 'write';
  return powers.writesOnlyThroughShell ? `${paths} (through the shell)` : paths;
}

/** "can read and search, and write if you approve"; empty when it holds no power. */
export function describeHeld(powers: Powers): string {
  const [free, asked] = (['yes', 'asks'] as const).map((level) =>
    listInWords(
      POWERS.filter((power) => powers.levels[power] === level).map((power) =>
        describePower(power, powers),
      ),
    ),
  );
  const approver = powers.isPartlyApproved ? 'a rule or you' : 'you';
  const held = [free, asked && `${asked} if ${approver} approve`].filter(Boolean).join(', and ');
  return held && `can ${held}`;
}

/** What is left to say of writing and running commands; empty when it holds both. */
export function describeRest(powers: Powers): string {
  const wanted: Power[] = describeHeld(powers) ? ['write', 'shell'] : ['read', 'write', 'shell'];
  const rest = wanted.filter((power) => !holds(powers, power)).map((power) => POWER_LABELS[power]);
  if (rest.length === 0) return '';
  const [server, ...others] = powers.serverTools;
  const [shell] = powers.conditionalShells;
  if (server === undefined) {
    const exception = shell ? `, except on a platform that has \`${shell}\`` : '';
    return `cannot ${listInWords(rest, 'or')}${exception}`;
  }
  const tool = others.length > 0 ? "its servers' tools" : `\`${server.replaceAll('`', "'")}\``;
  return `may ${listInWords(rest, 'or')} through ${tool}, which Rolecall cannot see into`;
}

/** "can read and search, cannot write or run commands" */
export function describePowers(powers: Powers): string {
  const separator = Object.values(powers.levels).includes('asks') ? '; ' : ', ';
  return [describeHeld(powers), describeRest(powers)].filter(Boolean).join(separator);
}
