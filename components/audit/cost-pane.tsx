import { Gauge } from 'lucide-react';
import type { ReactNode } from 'react';
import { TokenBar } from '@/components/resolve/opening/token-bar';
import { Badge } from '@/components/ui/badge';
import { Callout } from '@/components/ui/callout';
import { EmptyState } from '@/components/ui/empty-state';
import { InlineText } from '@/components/ui/inline-text';
import { usePaged } from '@/components/ui/use-paged';
import type { Audit, AuditRow } from '@/lib/audit/audit';
import type { Budget } from '@/lib/audit/costs';
import { PAST_BUDGET_LABELS, pastBudgetIn, rowsByCost, shareOf } from '@/lib/audit/wording';
import { counted, formatNumber, spelledOut } from '@/lib/util/wording';
import { Lead, useHostNames } from './parts';

export function CostPane({ audit: { budgets, rows } }: { audit: Audit }): ReactNode {
  const sessions = budgets
    .map((budget, session) => ({ budget, session }))
    .sort((left, right) => right.budget.upFront - left.budget.upFront);
  const [shown, more] = usePaged(sessions);
  const [costliest] = sessions;
  if (!costliest)
    return <EmptyState icon={Gauge} title="No sub-agent or skill takes any context" />;
  const amount = `${sessions.length > 1 ? 'up to ' : ''}about ${counted(costliest.budget.upFront, 'token')}`;
  return (
    <>
      <Lead answer={`Lists and instructions add ${amount} to every request.`}>
        A definition’s name and description are always there. Its text comes only when it is used.
      </Lead>
      {shown.map(({ budget, session }) => (
        <SessionCost key={session} budget={budget} rows={rowsByCost(rows, session)} />
      ))}
      {more}
    </>
  );
}

function SessionCost({ budget, rows }: { budget: Budget; rows: readonly AuditRow[] }): ReactNode {
  const hostNames = useHostNames();
  const [shown, more] = usePaged(rows);
  const title = `${hostNames([budget.host])}${budget.folder && `, in ${budget.folder}`}`;
  return (
    <section aria-label={title} className="flex flex-col gap-3">
      <h3 className="font-semibold wrap-anywhere">{title}</h3>
      <TokenBar shares={budget.shares} />
      {pastBudgetIn(rows, budget).map((sentence) => (
        <Callout key={sentence} tone="warn">
          <InlineText text={sentence} />
        </Callout>
      ))}
      {shown.length > 0 && (
        <table
          aria-label={`Tokens, ${title}`}
          className="w-full table-fixed text-right tabular-nums"
        >
          <thead className="text-xs text-muted">
            <tr className="border-b *:py-2 *:font-medium">
              <th scope="col" className="text-left">
                Sub-agent or skill
              </th>
              <th scope="col" className="w-14 md:w-1/3">
                Share
              </th>
              <th scope="col" className="w-16 md:w-24">
                Up front
              </th>
              <th scope="col" className="w-20 md:w-24">
                On demand
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <CostRow key={row.path} row={row} share={shareOf(row, budget)} />
            ))}
          </tbody>
        </table>
      )}
      {more}
    </section>
  );
}

function CostRow({ row: { name, cost }, share }: { row: AuditRow; share: string }): ReactNode {
  return (
    <tr className="border-b *:py-1.5">
      <th scope="row" className="text-left font-normal">
        <span className="mr-2 font-mono text-xs wrap-anywhere">{spelledOut(name)}</span>
        {cost.pastBudget && <Badge tone="warn">{PAST_BUDGET_LABELS[cost.pastBudget]}</Badge>}
      </th>
      <td>
        <span className="flex items-center justify-end gap-2">
          <span aria-hidden className="h-2 flex-1 rounded-xs bg-ink/6 max-md:hidden">
            <span className="block h-full rounded-xs bg-accent" style={{ width: `${share}%` }} />
          </span>
          <span className="w-12">{share}%</span>
        </span>
      </td>
      <td>{formatNumber(cost.upFront)}</td>
      <td className="text-muted">{formatNumber(cost.onDemand)}</td>
    </tr>
  );
}
