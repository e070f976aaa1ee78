// What a fault of form costs on one host, and the words for that.

import type { ReadingId } from '../../model/call';
import { code, codeList } from '../../util/wording';
import type { Consequence, Excess } from './consequence';
import { describeGain } from './gain';

export interface Cost {
  /** Under the chosen reading, and then under the other where the host has two. */
  readings: { reading: ReadingId | undefined; consequence: Consequence | null }[];
  /** Set when another fault keeps the whole header from being read for now. */
  isMasked: boolean;
}

const SKILL_EXCESSES = {
  'model-starts-skill': 'the model can start the skill on its own',
  'keeps-denied-tools': 'the skill keeps the tools that it denies',
  'every-tool': 'the skill can use every tool',
};

function describeExcess(excess: Excess): string {
  return typeof excess === 'string'
    ? SKILL_EXCESSES[excess]
    : `the sub-agent ${describeGain(excess)}`;
}

/** Follows the host's name: "skips the file". */
function describeConsequence(consequence: Consequence): string {
  switch (consequence.effect) {
    case 'skips':
      return 'skips the file';
    case 'crashes':
      return 'crashes on it, and loses others too';
    case 'stops-host':
      return 'does not start';
    case 'fails-calls':
      return 'fails every call to the sub-agent';
    case 'not-applied':
      return 'does not apply it';
    case 'misses-restriction':
      return `misses the restriction, so ${describeExcess(consequence.excess)}`;
    case 'loses-tools':
      return `does not grant ${codeList(consequence.tools)}`;
    case 'loses-header': {
      const { excess, isLocked } = consequence;
      if (isLocked) return 'reads none of the fields, and forces the sub-agent to be read-only';
      return `reads none of the fields${excess ? `, so ${describeExcess(excess)}` : ''}`;
    }
    case 'misreads': {
      const { key, value, isCut } = consequence;
      if (!value) return `finds no ${key}`;
      return isCut
        ? `ends the description after ${code(value.slice(-30))}`
        : `takes the ${key} to be ${code(value)}`;
    }
  }
}

export function describeCost({ readings, isMasked }: Cost, hostName: string): string {
  const phrases = readings.map(
    ({ consequence }) => consequence && describeConsequence(consequence),
  );
  const byReading = readings.flatMap(({ reading }, index) => {
    const subject =
      reading === 'source' ? `${hostName}'s published source` : `As documented, ${hostName}`;
    return phrases[index] ? `${subject} ${phrases[index]}.` : [];
  });
  const text = new Set(phrases).size === 1 ? `${hostName} ${phrases[0]}.` : byReading.join(' ');
  return isMasked ? `${text} That is once the header can be read at all.` : text;
}
