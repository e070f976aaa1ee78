import { counted } from '../util/wording';
import type { Severity } from './finding';

export type Tally = Record<Severity, number>;

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];

export function tallyOf(findings: readonly { severity: Severity }[]): Tally {
  const tally = { error: 0, warning: 0, note: 0 };
  for (const { severity } of findings) tally[severity]++;
  return tally;
}

/** "2 errors, 1 note"; empty when there is nothing to count. */
export function describeTally(tally: Tally): string {
  return SEVERITIES.filter((severity) => tally[severity] > 0)
    .map((severity) => counted(tally[severity], severity))
    .join(', ');
}
