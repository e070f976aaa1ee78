import type { Finding, Severity } from '../check/finding';
import { counted } from '../workspace/wording';

export type Tally = Record<Severity, number>;

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'note'];

export function tallyOf(findings: readonly { severity: Severity }[]): Tally {
  const tally = { error: 0, warning: 0, note: 0 };
  for (const { severity } of findings) tally[severity]++;
  return tally;
}

/** Whether "fix all" would apply its fix. */
export function isFixable({ fix }: Finding): boolean {
  return fix !== null && !fix.caution;
}

/** "2 errors, 1 note"; empty when there is nothing to count. */
export function describeTally(tally: Tally): string {
  return SEVERITIES.filter((severity) => tally[severity] > 0)
    .map((severity) => counted(tally[severity], severity))
    .join(', ');
}
