// One way in which something can do more or less than before, and the words for it.

import type { Autorun } from '../model/autorun';
import { isWeighty, LEVEL_ORDER, type Level, POWER_LABELS, type Power } from '../model/power';
import { code, wholeCode } from '../util/wording';
import type { Shift } from './witnesses';
import { NOUNS } from './wording';

export type Difference =
  /** `isOwn`: it reaches as much as before through other sub-agents, and only its own tools differ. */
  | { type: 'power'; power: Power; from: Level; to: Level; via?: string; isOwn?: boolean }
  | ({ type: 'use' } & Shift)
  | { type: 'starts'; by: 'model' | 'call'; isGain: boolean }
  | { type: 'autorun'; autorun: Autorun; change: 'new' | 'changed' | 'gone' }
  | { type: 'unread'; text: string };

export function isGain(difference: Difference): boolean {
  switch (difference.type) {
    case 'starts':
      return difference.isGain;
    case 'autorun':
      return difference.change !== 'gone';
    case 'unread':
      return true;
    default:
      return LEVEL_ORDER[difference.to] > LEVEL_ORDER[difference.from];
  }
}

const VERBS: Record<Power, string> = {
  read: 'read',
  search: 'read',
  write: 'write',
  shell: 'run',
  network: 'reach',
  spawn: 'start',
};

/** `action` completes "can …". */
function describeLevels(action: string, from: Level, to: Level, power?: Power | null): string {
  if (to === 'no') return `can no longer ${action}`;
  if (to === 'unknown') return `may ${action}, in a way that Rolecall cannot see into`;
  if (to === 'asks')
    return from === 'yes' ? `must ask to ${action}` : `can ${action} if you approve`;
  const isWorthAsking = power === null || (power !== undefined && isWeighty(power));
  return from === 'asks' || isWorthAsking ? `can ${action} without asking` : `can ${action}`;
}

function describeAutorun({ autorun, change }: Difference & { type: 'autorun' }): string {
  const { how, text, when, origin } = autorun;
  const what = wholeCode(how === 'script' ? origin.path : text);
  const noun = NOUNS[how];
  if (change === 'gone') return `no longer has the ${noun} ${what}`;
  const part = change === 'changed' && how === 'server' ? ' (its command or its variables)' : '';
  const [trigger = ''] = when.split(/\.(?= [A-Z]|$)/);
  return `has a ${change} ${noun}${part}: ${what}, ${trigger.charAt(0).toLowerCase()}${trigger.slice(1)}`;
}

/** Follows a name: "can write without asking". Text in backticks is code. */
export function describeDifference(difference: Difference): string {
  switch (difference.type) {
    case 'power': {
      const { power, from, to, via, isOwn } = difference;
      const action = isOwn ? `${POWER_LABELS[power]} with its own tools` : POWER_LABELS[power];
      const through = via === undefined ? '' : `, by starting ${code(via)}`;
      return `${describeLevels(action, from, to, power)}${through}`;
    }
    case 'use': {
      const { power, tool, subject, from, to } = difference;
      const verb = power === null ? `use ${code(tool)} on` : VERBS[power];
      return describeLevels(
        subject === null
          ? `use ${code(tool)}`
          : `${verb} ${subject === '/**' ? 'files outside the project' : wholeCode(subject)}`,
        from,
        to,
        power,
      );
    }
    case 'starts': {
      const action = difference.by === 'model' ? 'be started by the model' : 'be started';
      return describeLevels(action, 'no', difference.isGain ? 'yes' : 'no');
    }
    case 'autorun':
      return describeAutorun(difference);
    case 'unread':
      return `brings something whose effect is unknown. ${difference.text.replace(/\.$/, '')}`;
  }
}
