import { FileText, FlaskConical, FolderOpen, Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { InlineText } from '@/components/ui/inline-text';
import { Spinner } from '@/components/ui/spinner';
import { setOptions } from '@/components/workspace/actions';
import { renameFile } from '@/components/workspace/file-commands';
import { chooseOpenFile } from '@/components/workspace/sandbox-choice';
import { hostOf, optionsOf, useWorkspace } from '@/components/workspace/store';
import type { FileReport } from '@/lib/assist/reports';
import { tallyOf } from '@/lib/check/tally';
import type { Load } from '@/lib/resolve/load-report';
import { Facts } from './facts';
import { FileRuns } from './file-runs';
import { PowerList } from './power-list';
import { Remedies } from './remedies';
import { SettingsResult } from './settings-result';
import { OtherReading, Verdict } from './verdict';

/** How the host loads the open file: the answer, and then what it rests on. */
export function ResultPane({ report }: { report: FileReport | undefined }): ReactNode {
  const host = useWorkspace(hostOf);
  return (
    <section aria-labelledby="result-heading" className="flex h-full flex-col bg-panel">
      <h2
        id="result-heading"
        className="flex h-[37px] shrink-0 items-center border-b px-4 font-medium"
      >
        How {host.name} loads it
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div tabIndex={0} className="min-h-0 flex-1 overflow-y-auto -outline-offset-2">
        {report ? <Result report={report} hostName={host.name} /> : <Spinner label="Reading" />}
      </div>
    </section>
  );
}

function Result({ report, hostName }: { report: FileReport; hostName: string }): ReactNode {
  const { load, path } = report;
  if (path === '') return <EmptyState icon={FileText} title="No file is open" />;
  const tally = tallyOf(report.markers.map(({ finding }) => finding));
  if (report.settings) {
    return (
      <div className="flex flex-col gap-4 p-4">
        <SettingsResult settings={report.settings} hostName={hostName} tally={tally} />
        <FileRuns path={path} />
        {report.cwd !== null && <OtherFolder cwd={report.cwd} />}
      </div>
    );
  }
  if (!load) {
    return (
      <div className="flex h-full flex-col">
        <div className="p-4 empty:hidden">
          <FileRuns path={path} />
        </div>
        <div className="flex-1">
          <EmptyState
            icon={FileText}
            title="Not a definition"
            actions={<Button onClick={() => renameFile(path)}>Rename or move…</Button>}
          >
            {hostName} does not read a file at this path as a sub-agent or a skill.
          </EmptyState>
        </div>
      </div>
    );
  }
  const { definition, levels, otherReading } = load;
  return (
    <div className="flex flex-col gap-4 p-4">
      <Verdict load={load} scope={report.scope} tally={tally} />
      {report.installed && (
        <p className="text-muted">
          It lies in no folder that {hostName} reads, so this is how it would load once installed.
        </p>
      )}
      {report.cwd !== null && <OtherFolder cwd={report.cwd} />}
      <Remedies definition={definition} owner={report.owner} />
      {otherReading && <OtherReading load={load} other={otherReading} />}
      {levels && <PowerList levels={levels} />}
      <FileRuns path={path} />
      {definition.status !== 'skipped' && <Facts load={load} />}
      {report.cwd === null && report.installed?.isCallable !== false && <NextSteps load={load} />}
    </div>
  );
}

function NextSteps({ load: { definition, access } }: { load: Load }): ReactNode {
  return (
    <div className="flex flex-wrap gap-2">
      <ButtonLink href="/resolve/" size="sm">
        <Layers />
        See which definition wins
      </ButtonLink>
      {access && definition.status === 'active' && (
        <ButtonLink href="/sandbox/" size="sm" onClick={chooseOpenFile}>
          <FlaskConical />
          Dry-run it
        </ButtonLink>
      )}
    </div>
  );
}

function OtherFolder({ cwd }: { cwd: string }): ReactNode {
  const options = useWorkspace(optionsOf);
  const folder = cwd === '' ? "the project's root" : `\`${cwd}\``;
  return (
    <div className="flex flex-col items-start gap-2">
      <p className="text-muted">
        <InlineText text={`This holds for a session that starts in ${folder}.`} />
      </p>
      <Button size="sm" icon={FolderOpen} onClick={() => setOptions({ ...options, cwd })}>
        Make that the working directory
      </Button>
    </div>
  );
}
