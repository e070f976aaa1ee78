import { Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { RunList } from '@/components/audit/run-list';
import { useLazyEngineQuery } from '@/components/workspace/engine/use-engine-query';

/** What the open file runs or approves by itself; nothing when there is none. */
export function FileRuns({ path }: { path: string }): ReactNode {
  const { data: runs, isLoading } = useLazyEngineQuery('fileRuns', path);
  if (isLoading || !runs?.length) return null;
  return (
    <div className="rounded-lg border bg-canvas px-3 pt-2">
      <h3 className="flex items-center gap-1.5 font-semibold text-warn">
        <Zap />
        What runs by itself
      </h3>
      <RunList runs={runs} isOneFile />
    </div>
  );
}
