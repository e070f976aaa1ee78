import { CircleCheck, ClipboardPaste, EyeOff, FolderOpen, WandSparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { openFolder } from '@/components/share/commands';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { InlineText } from '@/components/ui/inline-text';
import { SeverityCounts } from '@/components/ui/severity-counts';
import { Spinner } from '@/components/ui/spinner';
import { Tabs } from '@/components/ui/tabs';
import { useLazyEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { pasteDefinition } from '@/components/workspace/file-commands';
import { PassedOver } from '@/components/workspace/passed-over';
import { useWorkspace } from '@/components/workspace/store';
import { WorstProblems } from '@/components/workspace/worst-problems';
import type { FileReport, WorkspaceProblems } from '@/lib/assist/reports';
import { hasSafeFix } from '@/lib/check/finding';
import { tallyOf } from '@/lib/check/tally';
import { formatNumber } from '@/lib/util/wording';
import { CONFIG_FILE } from '@/lib/workspace/config-file';
import { openFixAll } from '../commands';
import { EveryHost } from '../result/every-host';
import { ProblemList } from './problem-list';
import { RulesOff } from './rules-off';

type Tab = 'file' | 'workspace' | 'hosts';

/** A longer list is led by its worst problems, one of each kind. */
const READ_AT_A_GLANCE = 10;

interface ProblemsPaneProps {
  report: FileReport | undefined;
  problems: WorkspaceProblems | undefined;
}

export function ProblemsPane({ report, problems }: ProblemsPaneProps): ReactNode {
  const [tab, setTab] = useState<Tab>('file');
  const findings = report?.markers.map(({ finding }) => finding) ?? [];
  const canFix = tab === 'workspace' ? Boolean(problems?.fixable) : findings.some(hasSafeFix);
  const fixAll = (
    <Button
      size="sm"
      icon={WandSparkles}
      onClick={() => openFixAll(tab === 'workspace' ? undefined : report?.path)}
    >
      Fix all…
    </Button>
  );

  return (
    <Tabs
      label="Checks"
      className="h-full"
      value={tab}
      onChange={setTab}
      actions={canFix && fixAll}
      tabs={[
        {
          value: 'file',
          label: (
            <>
              This file{' '}
              <span className="max-sm:hidden">
                <SeverityCounts tally={tallyOf(findings)} />
              </span>
            </>
          ),
        },
        {
          value: 'workspace',
          label: (
            <>
              Workspace{' '}
              <span className="max-sm:hidden">
                {problems && <SeverityCounts tally={problems.tally} />}
              </span>
            </>
          ),
        },
        { value: 'hosts', label: 'Every host' },
      ]}
    >
      {tab === 'file' && <InFile report={report} />}
      {tab === 'workspace' && problems && <RulesOff switches={problems.rulesOff} />}
      {tab === 'workspace' && problems && (
        <PassedOver sentences={problems.passedOver} className="border-b px-3 py-2" />
      )}
      {tab === 'workspace' && <InWorkspace problems={problems} />}
      {tab === 'hosts' && <EveryHost />}
    </Tabs>
  );
}

function InFile({ report }: Pick<ProblemsPaneProps, 'report'>): ReactNode {
  const isStarter = useWorkspace((page) => page.isStarter);
  if (!report) return <Spinner label="Checking" />;
  if (report.markers.length > 0) {
    return (
      <ProblemList
        label="Problems in this file"
        findings={report.markers.map(({ finding }) => finding)}
      />
    );
  }
  if (isStarter) return <Invitation />;
  if (report.passedOver || !(report.load || report.path === CONFIG_FILE)) {
    return (
      <EmptyState icon={EyeOff} title="This file is not checked">
        <InlineText text={report.passedOver ?? 'Only sub-agents and skills are checked.'} />
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={CircleCheck} title="No problems in this file">
      It is checked on every keystroke.
    </EmptyState>
  );
}

function Invitation(): ReactNode {
  const actions = (
    <>
      <Button icon={ClipboardPaste} onClick={() => pasteDefinition()}>
        Paste a definition…
      </Button>
      <Button icon={FolderOpen} onClick={openFolder}>
        Check a folder…
      </Button>
    </>
  );
  return (
    <EmptyState icon={CircleCheck} title="No problems in this file" actions={actions}>
      It is an example. Misspell a key to see what the host would do, or bring your own.
    </EmptyState>
  );
}

function Shortlist(): ReactNode {
  const { data } = useLazyEngineQuery('worstProblems');
  if (!data?.problems.length) return null;
  return (
    <div className="border-b bg-panel p-3">
      <WorstProblems {...data} />
    </div>
  );
}

function InWorkspace({ problems }: Pick<ProblemsPaneProps, 'problems'>): ReactNode {
  if (!problems) return <Spinner label="Checking every file" />;
  const { findings, count } = problems;
  if (count === 0) {
    const files = problems.passedOver.length > 0 ? 'the files that were checked' : 'any file';
    return <EmptyState icon={CircleCheck} title={`No problems in ${files}`} />;
  }
  return (
    <>
      {count > READ_AT_A_GLANCE && <Shortlist />}
      <ProblemList label="Problems in the workspace" findings={findings} showsPaths />
      {count > findings.length && (
        <p className="border-t p-3 text-center text-muted">
          These are the worst {findings.length} of {formatNumber(count)}. The file tree counts them
          all.
        </p>
      )}
    </>
  );
}
