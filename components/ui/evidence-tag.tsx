import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { EVIDENCE_LABELS, type Evidence } from '@/lib/model/evidence';

const MEANINGS: Record<Evidence, string> = {
  documented: 'The host’s documentation states this.',
  source: 'This is what the host’s published source does.',
  ran: 'This was confirmed by running the host.',
  assumed: 'Neither documentation nor source settles this. The real host may differ.',
};

/** Quiet for what is known; an assumption stands out. */
export function EvidenceTag({
  evidence,
  className,
}: {
  evidence: Evidence;
  className?: string;
}): ReactNode {
  return (
    <span
      title={MEANINGS[evidence]}
      className={clsx(
        'inline-block shrink-0 rounded-full border px-1.5 font-sans text-2xs font-normal whitespace-nowrap',
        evidence === 'assumed' ? 'border-dashed border-warn text-warn' : 'text-faint',
        className,
      )}
    >
      {EVIDENCE_LABELS[evidence]}
    </span>
  );
}
