import type { ReactNode } from 'react';
import { InlineText } from '@/components/ui/inline-text';
import { SeverityIcon } from '@/components/ui/severity-icon';
import type { Shortlist } from '@/lib/assist/worst-problems';
import { describeTally } from '@/lib/check/tally';
import { formatNumber } from '@/lib/util/wording';
import { showInEditor } from './navigation';

export function WorstProblems({
  problems,
  tally,
  onOpen,
}: Shortlist & { onOpen?(): void }): ReactNode {
  return (
    <section aria-label="Worst problems">
      <div className="mb-1.5 flex items-baseline justify-between gap-2">
        <h3 className="eyebrow">Look at these first</h3>
        <p role="status" className="text-xs text-muted">
          {describeTally(tally)}
        </p>
      </div>
      <ul className="divide-y overflow-hidden rounded-lg border bg-raised">
        {problems.map(({ finding: { rule, severity, message, path, range, line }, others }) => (
          <li key={`${rule} ${path}`}>
            <button
              type="button"
              className="flex w-full gap-2.5 px-3 py-2 text-left -outline-offset-2 hover:bg-hover"
              onClick={() => {
                onOpen?.();
                showInEditor(path, range);
              }}
            >
              <SeverityIcon severity={severity} className="mt-0.5" />
              <span className="min-w-0 wrap-anywhere">
                <InlineText text={message} />
                <span className="block font-mono text-xs text-faint">
                  {path}:{line}
                  {others > 0 && (
                    <span className="font-sans">, and {formatNumber(others)} more like it</span>
                  )}
                </span>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
