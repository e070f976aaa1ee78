import type { ReactNode } from 'react';
import { describeTally, SEVERITIES, type Tally } from '@/lib/check/tally';
import { formatNumber } from '@/lib/util/wording';
import { TONE_TEXT } from './badge';
import { SEVERITY_LOOKS } from './severity-icon';

export function SeverityCounts({ tally }: { tally: Tally }): ReactNode {
  const description = describeTally(tally);
  if (description === '') return null;
  return (
    <span
      role="img"
      aria-label={description}
      className="flex shrink-0 gap-1.5 text-xs font-medium tabular-nums"
    >
      {SEVERITIES.filter((severity) => tally[severity] > 0).map((severity) => {
        const { icon: Icon, tone } = SEVERITY_LOOKS[severity];
        return (
          <span key={severity} className={`flex items-center gap-0.5 ${TONE_TEXT[tone]}`}>
            <Icon className="size-3 stroke-[2.25]" />
            {formatNumber(tally[severity])}
          </span>
        );
      })}
    </span>
  );
}
