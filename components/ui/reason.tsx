import type { ReactNode } from 'react';
import type { Ruling } from '@/lib/model/evidence';
import { EvidenceTag } from './evidence-tag';
import { InlineText } from './inline-text';

/** A rule's sentence, with its evidence beside it. */
export function Reason({ why, children }: { why: Ruling; children?: ReactNode }): ReactNode {
  return (
    <p className="wrap-anywhere text-muted">
      <InlineText text={why.text} /> <EvidenceTag evidence={why.evidence} /> {children}
    </p>
  );
}
