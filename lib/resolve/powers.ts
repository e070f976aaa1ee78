import type { Grant } from '../hosts/grant';
import type { Host } from '../hosts/host';
import type { Tool } from '../hosts/tool';
import { listInWords } from '../workspace/wording';

export type Power = 'read' | 'search' | 'write' | 'shell' | 'network' | 'spawn';

export const POWER_LABELS: Record<Power, string> = {
  read: 'read',
  search: 'search',
  write: 'write',
  shell: 'run commands',
  network: 'reach the network',
  spawn: 'start sub-agents',
};

export const POWERS = Object.keys(POWER_LABELS) as Power[];

/** What a grant comes to, in terms that every host shares. */
export interface Powers {
  /** `write` counts writing through the shell too. */
  can: Power[];
  /** The paths that it may write, as a phrase; null when there is no limit, or no writing. */
  writeLimit: string | null;
  /** Set when it has no tool that writes, and can still change files with a command. */
  writesOnlyThroughShell: boolean;
}

export function powerOfTool({ effect, operation }: Tool): Power | null {
  if (operation === 'load-skill' || operation === 'shell-output' || operation === 'shell-stop') {
    return null;
  }
  if (effect === 'read') return operation === 'search' || operation === 'glob' ? 'search' : 'read';
  if (effect === 'browser') return 'network';
  return effect === 'other' ? null : effect;
}

export function powersOf(host: Host, { tools, writeLimit, refused }: Grant): Powers {
  const granted = new Set(tools);
  const usable = host.tools.filter(
    ({ name, effect }) =>
      granted.has(name) && !refused.some(({ effects }) => effects.includes(effect)),
  );
  const found = new Set(usable.map(powerOfTool));
  const hasWriteTool = found.has('write');
  const writes = (hasWriteTool || found.has('shell')) && writeLimit?.allowed.length !== 0;
  return {
    can: POWERS.filter((power) => (power === 'write' ? writes : found.has(power))),
    writeLimit: writes ? (writeLimit?.label ?? null) : null,
    writesOnlyThroughShell: writes && !hasWriteTool,
  };
}

/** The powers that `after` has and `before` lacks. Losing a limit on paths is a gain of `write`. */
export function powersGained(before: Powers | null, after: Powers | null): Power[] {
  return (after?.can ?? []).filter((power) => {
    if (!before?.can.includes(power)) return true;
    return (
      power === 'write' && before.writeLimit !== null && after?.writeLimit !== before.writeLimit
    );
  });
}

export function describePower(power: Power, powers: Powers): string {
  if (power !== 'write') return POWER_LABELS[power];
  const paths = powers.writeLimit ? `write ${powers.writeLimit}` : 'write';
  return powers.writesOnlyThroughShell ? `${paths} (through the shell)` : paths;
}

/** "can read and search, cannot write or run commands" */
export function describePowers(powers: Powers): string {
  const can = powers.can.map((power) => describePower(power, powers));
  const lacks = (['write', 'shell'] as const).filter((power) => !powers.can.includes(power));
  if (can.length === 0) return 'cannot read, write or run commands';
  const cannot = listInWords(
    lacks.map((power) => POWER_LABELS[power]),
    'or',
  );
  return cannot ? `can ${listInWords(can)}, cannot ${cannot}` : `can ${listInWords(can)}`;
}
