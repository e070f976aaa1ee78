import { CircleCheck } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Callout } from '@/components/ui/callout';
import { Spinner } from '@/components/ui/spinner';
import { openFile } from '@/components/workspace/actions';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { PassedOver } from '@/components/workspace/passed-over';
import { WorstProblems } from '@/components/workspace/worst-problems';

export function FirstCheck({ onOpen }: { onOpen(): void }): ReactNode {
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
  return (
    <>
      {data.problems.length === 0 ? (
        <Callout role="status" tone="ok" icon={CircleCheck}>
          No errors and no warnings.
        </Callout>
      ) : (
        <WorstProblems {...data} onOpen={onOpen} />
      )}
      <PassedOver sentences={data.passedOver} />
    </>
  );
}
