import { CircleAlert, Equal, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { EmptyState } from '@/components/ui/empty-state';
import { InlineText } from '@/components/ui/inline-text';
import { SeverityIcon } from '@/components/ui/severity-icon';
import { Spinner } from '@/components/ui/spinner';
import { usePaged } from '@/components/ui/use-paged';
import { useToEarlier } from '@/components/workspace/audit-choice';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import type { PageChanges } from '@/lib/assist/audits';
import {
  BUILT_INS_TITLE,
  type ChangeGroup,
  describeCounts,
  groupChanges,
} from '@/lib/audit/change-groups';
import type { AuditChange } from '@/lib/audit/changes';
import { counted, formatNumber } from '@/lib/util/wording';
import { BaselinePicker } from './baseline-picker';
import { Lead, SpotLink, useHostNames } from './parts';

const MOST_PATHS = 8;

export function ChangesPane(): ReactNode {
  const toEarlier = useToEarlier();
  const { data: changes, error, isLoading } = useEngineQuery('auditChanges', toEarlier);
  return (
    <>
      <BaselinePicker />
      {error && (
        <EmptyState icon={CircleAlert} title="The files could not be compared">
          {error.message}
        </EmptyState>
      )}
      {isLoading && <Spinner label="Comparing…" />}
      {!isLoading && toEarlier.length === 0 && (
        <EmptyState icon={Equal} title="The files are the same">
          Edit one and come back, or compare with another workspace.
        </EmptyState>
      )}
      {!isLoading && changes && toEarlier.length > 0 && (
        <Changes changes={changes} fileCount={toEarlier.length} />
      )}
    </>
  );
}

function Changes({ changes, fileCount }: { changes: PageChanges; fileCount: number }): ReactNode {
  return (
    <>
      <Lead answer={`${describeCounts(changes)}, from changes to ${counted(fileCount, 'file')}.`}>
        This goes by effect. No longer having to ask is a gain, and so is anything new that runs by
        itself.
      </Lead>
      <ChangeList title="Gained" changes={changes.gains} />
      <ChangeList title="Lost" changes={changes.losses} />
      <NewFindings findings={changes.newFindings} />
    </>
  );
}

function ChangeList({
  title,
  changes,
}: {
  title: 'Gained' | 'Lost';
  changes: readonly AuditChange[];
}): ReactNode {
  const [groups, more] = usePaged(groupChanges(changes));
  if (groups.length === 0) return null;
  const mark =
    title === 'Gained' ? (
      <Plus className="mt-0.5 text-danger" />
    ) : (
      <Minus className="mt-0.5 text-ok" />
    );
  return (
    <section aria-label={title} className="flex flex-col gap-2">
      <h3 className="eyebrow">{title}</h3>
      {groups.map((group) => (
        <div key={`${group.paths[0]} ${group.hosts}`} className="overflow-hidden rounded-lg border">
          <GroupTitle group={group} />
          <ul className="flex flex-col gap-1 px-3 py-2">
            {group.changes.map(({ what, spot }) => (
              <li key={what} className="flex gap-2">
                {mark}
                <span className="flex min-w-0 flex-1 flex-wrap items-baseline justify-between gap-x-4">
                  <span className="min-w-0 first-letter:uppercase">
                    <InlineText text={what} />
                  </span>
                  {spot && <SpotLink spot={spot} />}
                </span>
              </li>
            ))}
          </ul>
        </div>
      ))}
      {more}
    </section>
  );
}

function GroupTitle({ group: { paths, hosts, whole } }: { group: ChangeGroup }): ReactNode {
  const hostNames = useHostNames();
  const unlisted = paths.length - MOST_PATHS;
  return (
    <div className="flex flex-wrap items-center gap-x-3 border-b bg-panel px-3 py-1.5">
      {paths.length === 0 && <span className="font-medium">{BUILT_INS_TITLE}</span>}
      {paths.slice(0, MOST_PATHS).map((path) => (
        <SpotLink key={path} spot={{ path }} />
      ))}
      {unlisted > 0 && <span className="text-muted">and {formatNumber(unlisted)} more</span>}
      {whole && <Badge>{whole}</Badge>}
      <span className="ml-auto text-xs text-muted">{hostNames(hosts)}</span>
    </div>
  );
}

function NewFindings({ findings }: { findings: PageChanges['newFindings'] }): ReactNode {
  const [shown, more] = usePaged(findings);
  if (shown.length === 0) return null;
  return (
    <section aria-label="New problems">
      <h3 className="eyebrow">New problems</h3>
      <ul className="divide-y">
        {shown.map(({ rule, host, severity, message, filePath, line, range }) => (
          <li key={`${rule} ${host} ${filePath} ${range.start}`} className="flex gap-2 py-2">
            <SeverityIcon severity={severity} className="mt-0.5" />
            <span className="flex min-w-0 flex-col items-start">
              <span>
                <InlineText text={message} />
              </span>
              <SpotLink spot={{ path: filePath, line, range }} />
            </span>
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}
