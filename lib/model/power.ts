// What tools add up to, in terms that every host shares.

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

/** `unknown`: it has no tool for this that Rolecall knows, and one that is a server's or conditional. */
export type Level = 'yes' | 'asks' | 'no' | 'unknown';

export const LEVEL_ORDER: Record<Level, number> = { no: 0, unknown: 1, asks: 2, yes: 3 };

/** Whether it is worth pointing out that this power needs no approval. */
export function isWeighty(power: Power): boolean {
  return power === 'write' || power === 'shell' || power === 'network';
}
