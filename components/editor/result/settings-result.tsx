import type { ReactNode } from 'react';
import { StatusBadge } from '@/components/ui/status-badge';
import type { FileReport } from '@/lib/assist/reports';
import type { Tally } from '@/lib/check/tally';
import { Fact, ToolNames } from './facts';
import { ErrorCount, Headline } from './verdict';

interface SettingsResultProps {
  settings: NonNullable<FileReport['settings']>;
  hostName: string;
  tally: Tally;
}

/** What the host makes of a settings file or a manifest. */
export function SettingsResult({
  settings: { label, report },
  hostName,
  tally,
}: SettingsResultProps): ReactNode {
  const headline =
    report?.headline ?? `No ${hostName} session of this workspace takes anything from it`;
  return (
    <>
      <div className="flex flex-col gap-1.5">
        <p className="flex flex-wrap items-center gap-x-2 text-xs text-faint">
          {report && <StatusBadge status={report.applies ? 'active' : 'skipped'} />}
          {report?.applies && <ErrorCount tally={tally} />}
          {label}
        </p>
        <Headline text={headline} />
      </div>
      <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-2">
        {report?.facts.map((fact) => (
          <Fact key={fact.label} label={fact.label}>
            <ToolNames tools={fact.values} noun="item" />
          </Fact>
        ))}
      </dl>
    </>
  );
}
