import { CircleX, GitCompareArrows } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Callout } from '@/components/ui/callout';
import { EvidenceTag } from '@/components/ui/evidence-tag';
import { InlineText } from '@/components/ui/inline-text';
import { StatusBadge } from '@/components/ui/status-badge';
import type { Tally } from '@/lib/check/tally';
import type { ReadingId } from '@/lib/model/call';
import { KIND_LABELS } from '@/lib/model/declaration';
import type { Ruling } from '@/lib/model/evidence';
import { describeReason } from '@/lib/model/reason';
import type { Load, LoadReport } from '@/lib/resolve/load-report';
import { counted } from '@/lib/util/wording';

export const READING_LABELS: Record<ReadingId, string> = {
  documented: 'By its documentation',
  source: 'By its published source',
};

export function RulingText({ ruling }: { ruling: Ruling }): ReactNode {
  return (
    <p className="text-muted">
      <InlineText text={ruling.text} /> <EvidenceTag evidence={ruling.evidence} />
    </p>
  );
}

function Reason({ load: { definition, access, failure } }: { load: Load }): ReactNode {
  const { status, reason, evidence } = definition;
  const own = status === 'active' ? access?.blocked : { text: describeReason(reason), evidence };
  const ruling = failure ?? own;
  return ruling && <RulingText ruling={ruling} />;
}

export function ErrorCount({ tally }: { tally: Tally }): ReactNode {
  return (
    tally.error > 0 && (
      <Badge tone="danger" icon={CircleX}>
        {counted(tally.error, 'error')}
      </Badge>
    )
  );
}

export function Headline({ text }: { text: string }): ReactNode {
  return (
    <p data-testid="headline" className="text-[0.9375rem] leading-6 font-semibold text-pretty">
      <InlineText text={text} />
    </p>
  );
}

interface VerdictProps {
  load: LoadReport;
  scope: string | null;
  tally: Tally;
}

export function Verdict({ load, scope, tally }: VerdictProps): ReactNode {
  const { definition, reading, otherReading } = load;
  const context = [scope, KIND_LABELS[definition.kind]].filter(Boolean).join(' ');
  return (
    <div className="flex flex-col gap-1.5">
      <p className="flex flex-wrap items-center gap-x-2 text-xs text-faint">
        <StatusBadge status={definition.status} />
        {definition.status === 'active' && <ErrorCount tally={tally} />}
        <span className="first-letter:uppercase">{context}</span>
        {otherReading && reading && <span>· {READING_LABELS[reading]}</span>}
      </p>
      <Headline text={load.headline} />
      <Reason load={load} />
    </div>
  );
}

/** What a headline does not say, and may differ in. */
function detailsOf({ definition, access }: Load): Record<string, string> {
  if (definition.status === 'skipped') return {};
  return {
    Description: definition.description,
    Model: definition.model ?? '',
    Tools: (access?.grant.tools ?? definition.tools ?? []).join(', '),
  };
}

export function OtherReading({ load, other }: { load: Load; other: Load }): ReactNode {
  const details = detailsOf(load);
  const differences = Object.entries(detailsOf(other)).filter(
    ([label, value]) => details[label] !== value,
  );
  return (
    <Callout tone="warn" icon={GitCompareArrows}>
      <p className="text-xs leading-5 font-medium text-warn">
        {other.reading && READING_LABELS[other.reading]}, it comes out differently
      </p>
      <p className="font-semibold">
        <InlineText text={other.headline} />
      </p>
      <Reason load={other} />
      {differences.map(([label, value]) => (
        <p key={label} className="mt-1 line-clamp-3 text-muted wrap-anywhere">
          {label}: {value || 'none'}
        </p>
      ))}
    </Callout>
  );
}
