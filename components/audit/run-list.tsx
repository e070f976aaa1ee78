import type { ReactNode } from 'react';
import { Code, InlineText } from '@/components/ui/inline-text';
import { usePaged } from '@/components/ui/use-paged';
import type { AuditRun } from '@/lib/audit/runs';
import { titleOfRun } from '@/lib/audit/wording';
import { spelledOut } from '@/lib/util/wording';
import { ExactText, SpotLink, useHostNames } from './parts';

const SCRIPT_LINES = 6;

function RunText({ run: { how, text } }: { run: AuditRun }): ReactNode {
  if (how !== 'script') return <ExactText text={text} />;
  if (text === '') return <p className="text-muted">It is not text, so it cannot be shown.</p>;
  const lines = text.trimEnd().split('\n');
  const rest = lines.length > SCRIPT_LINES ? ['…'] : [];
  return <ExactText text={[...lines.slice(0, SCRIPT_LINES), ...rest].join('\n')} />;
}

/** `isOneFile` leaves out whose they are. */
export function RunList({
  runs,
  isOneFile = false,
}: {
  runs: readonly AuditRun[];
  isOneFile?: boolean;
}): ReactNode {
  const hostNames = useHostNames();
  const [shown, more] = usePaged(runs);
  return (
    <>
      <ul aria-label="What runs by itself" className="flex flex-col divide-y">
        {shown.map((run) => (
          <li
            key={`${run.how} ${run.path} ${run.range.start} ${run.when}`}
            className="flex flex-col gap-1 py-2.5"
          >
            <p className="flex flex-wrap items-baseline gap-x-2">
              <span className="font-semibold first-letter:uppercase">
                <InlineText text={titleOfRun(run)} />
              </span>
              {!isOneFile && run.owner !== null && (
                <span className="text-muted">
                  of <Code>{spelledOut(run.owner)}</Code>
                </span>
              )}
              <span className="text-xs text-faint">{hostNames(run.hosts)}</span>
            </p>
            <RunText run={run} />
            <p className="flex flex-wrap items-baseline justify-between gap-x-4 text-muted">
              <span className="min-w-0">
                <InlineText text={run.when} />
              </span>
              <SpotLink spot={run} />
            </p>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
