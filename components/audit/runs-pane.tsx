import { ZapOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import type { AuditRun } from '@/lib/audit/runs';
import { describeRuns } from '@/lib/audit/wording';
import { Lead } from './parts';
import { RunList } from './run-list';

export function RunsPane({ runs }: { runs: readonly AuditRun[] }): ReactNode {
  if (runs.length === 0) {
    return (
      <EmptyState icon={ZapOff} title="Nothing in these files runs by itself">
        They hold no hook, server, inline command, pre-approved tool or script that Rolecall knows
        of.
      </EmptyState>
    );
  }
  return (
    <>
      <Lead answer={`These files hold ${describeRuns(runs)}.`}>
        Rolecall has run and fetched none of it. A script is listed only if it is in the workspace.
      </Lead>
      <RunList runs={runs} />
    </>
  );
}
