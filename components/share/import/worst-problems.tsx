import { CircleCheck } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Callout } from '@/components/ui/callout';
import { InlineText } from '@/components/ui/inline-text';
import { SeverityIcon } from '@/components/ui/severity-icon';
import { Spinner } from '@/components/ui/spinner';
import { openFile } from '@/components/workspace/actions';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { showInEditor } from '@/components/workspace/navigation';
import { describeTally } from '@/lib/check/tally';
import { formatNumber } from '@/lib/workspace/wording';

export function WorstProblems({ onOpen }: { onOpen(): void }): ReactNode {
  const { data, error } = useEngineQuery('worstProblems');
  const worstPath = data?.problems[0]?.finding.path;
  // So that closing the report lands on what matters most.
  useEffect(() => {
    if (worstPath !== undefined) openFile(worstPath);
  }, [worstPath]);

  if (error) return null;
  if (!data) {
    return (
      <div>
        <Spinner label="Checking every file" />
      </div>
    );
  }
  if (data.problems.length === 0) {
    return (
      <Callout role="status" tone="ok" icon={CircleCheck}>
        No errors and no warnings.
      </Callout>
    );
  }
  return (
    <section aria-label="Worst problems">
      <div className="mb-1.5 flex items-baseline justify-between gap-2">
        <h3 className="eyebrow">Look at these first</h3>
        <p role="status" className="text-xs text-muted">
          {describeTally(data.tally)}
        </p>
      </div>
      <ul className="divide-y overflow-hidden rounded-lg border">
        {data.problems.map(
          ({ finding: { rule, severity, message, path, range, line }, others }) => (
            <li key={`${rule} ${path}`}>
              <button
                type="button"
                className="flex w-full gap-2.5 px-3 py-2 text-left -outline-offset-2 hover:bg-hover"
                onClick={() => {
                  onOpen();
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
          ),
        )}
      </ul>
    </section>
  );
}
