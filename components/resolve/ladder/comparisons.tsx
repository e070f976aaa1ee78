import { ChevronRight, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { DiffView } from '@/components/ui/diff-view';
import { InlineText } from '@/components/ui/inline-text';
import { OtherReadingLabel } from '@/components/ui/other-reading-label';
import { Reason } from '@/components/ui/reason';
import { StatusBadge } from '@/components/ui/status-badge';
import type { Comparison } from '@/lib/resolve/explain/comparison';
import type { LadderEntry, Rivalry } from '@/lib/resolve/explain/ladder-entry';
import { listInWords } from '@/lib/util/wording';

function Gain({ text }: { text: string }): ReactNode {
  return (
    <p className="flex gap-1.5 font-medium text-warn">
      <TriangleAlert className="mt-0.5" />
      <span>
        <InlineText text={text} />
      </span>
    </p>
  );
}

interface FactTableProps {
  facts: Comparison['facts'];
  headings: [before: string, after: string];
}

function FactTable({ facts, headings }: FactTableProps): ReactNode {
  if (facts.length === 0) return null;
  return (
    <table className="w-full table-fixed text-left text-xs wrap-anywhere **:align-top [&_:is(td,th)]:py-1 [&_:is(td,th)]:pr-2">
      <thead className="text-faint">
        <tr>
          <th className="w-22">
            <span className="sr-only">Difference</span>
          </th>
          {headings.map((heading) => (
            <th key={heading} className="font-medium">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {facts.map(({ label, before, after }) => (
          <tr key={label} className="border-t">
            <th scope="row" className="font-medium text-faint">
              {label}
            </th>
            <td>{before || 'none'}</td>
            <td>{after || 'none'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function RivalryDetails({ rivalry }: { rivalry: Rivalry }): ReactNode {
  const { gained, lost, facts, texts } = rivalry;
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      {gained.length > 0 && (
        <Gain text={`Unlike this one, the winner can ${listInWords(gained)}.`} />
      )}
      <details className="group" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
        <summary className="flex h-6 w-fit items-center gap-1 text-xs font-medium text-muted hover:text-ink">
          <ChevronRight className="size-3.5 transition-transform group-open:rotate-90" />
          Compare with the winner
        </summary>
        {isOpen && (
          <div className="mt-1 flex flex-col gap-2">
            {lost.length > 0 && (
              <p className="text-muted">
                <InlineText text={`Only this one can ${listInWords(lost)}.`} />
              </p>
            )}
            <FactTable facts={facts} headings={['This one', 'The winner']} />
            {texts && <DiffView {...texts} title="From this one (−) to the winner (+)" />}
            {!texts && <p className="text-xs text-faint">A built-in has no text to compare.</p>}
          </div>
        )}
      </details>
    </>
  );
}

export function OtherReading({
  other,
}: {
  other: NonNullable<LadderEntry['otherReading']>;
}): ReactNode {
  const { reading, status, gained, facts } = other;
  return (
    <div className="flex flex-col gap-1.5 rounded-md border border-info/30 bg-canvas p-2.5">
      <p className="flex items-center gap-2">
        <OtherReadingLabel reading={reading} />
        <StatusBadge status={status} />
      </p>
      <Reason why={other} />
      {status === 'active' && gained.length > 0 && (
        <Gain text={`Only under that reading can it ${listInWords(gained)}.`} />
      )}
      <FactTable facts={facts} headings={['As shown above', `Under ${reading}`]} />
    </div>
  );
}
