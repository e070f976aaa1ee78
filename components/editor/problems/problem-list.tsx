import { BellOff, Ellipsis, Wrench } from 'lucide-react';
import { type MouseEvent, memo, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { EvidenceTag } from '@/components/ui/evidence-tag';
import { IconButton } from '@/components/ui/icon-button';
import { InlineText } from '@/components/ui/inline-text';
import { Menu, MenuItem } from '@/components/ui/menu';
import { SeverityIcon } from '@/components/ui/severity-icon';
import { usePaged } from '@/components/ui/use-paged';
import { openFile } from '@/components/workspace/actions';
import { useWorkspace } from '@/components/workspace/store';
import type { WordedFinding } from '@/lib/check/finding';
import { withBasePath } from '@/lib/site';
import { listInWords } from '@/lib/util/wording';
import { applyFix, rulePath, switchRule } from './finding-actions';

interface ProblemListProps {
  label: string;
  findings: readonly WordedFinding[];
  showsPaths?: boolean;
}

export const ProblemList = memo(function ProblemList({
  label,
  findings,
  showsPaths = false,
}: ProblemListProps): ReactNode {
  const [shown, more] = usePaged(findings);
  return (
    <>
      <ul aria-label={label} className="divide-y">
        {shown.map((finding, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a finding's range and wording change as the user types
          <Problem key={`${finding.rule} ${index}`} finding={finding} showsPath={showsPaths} />
        ))}
      </ul>
      {more}
    </>
  );
});

/** Shown only where a finding is not the current host's alone. */
function HostNames({ ids }: { ids: readonly string[] }): ReactNode {
  const hosts = useWorkspace((page) => page.hosts);
  const hostId = useWorkspace((page) => page.hostId);
  if (ids.length === 1 && ids[0] === hostId) return null;
  const names = hosts.filter(({ id }) => ids.includes(id)).map(({ name }) => name);
  return <span className="font-medium text-muted">On {listInWords(names)}</span>;
}

function Problem({
  finding,
  showsPath,
}: {
  finding: WordedFinding;
  showsPath: boolean;
}): ReactNode {
  const { path, filePath, range, line, column, fix } = finding;

  function onFix(event: MouseEvent): void {
    // This row is about to go, and focus would go with it.
    event.currentTarget.closest<HTMLElement>('[role=tabpanel]')?.focus();
    void applyFix(finding);
  }

  return (
    <li className="relative grid grid-cols-[auto_minmax(0,1fr)_auto] items-start gap-x-2 py-2 pr-1.5 pl-3 hover:bg-panel md:grid-cols-[auto_minmax(0,1fr)_fit-content(35%)_auto]">
      <SeverityIcon severity={finding.severity} className="mt-0.5" />
      <div className="flex flex-wrap items-baseline gap-x-3">
        <button
          type="button"
          className="w-full text-left wrap-anywhere after:absolute after:inset-0"
          onClick={() => openFile(filePath, range)}
        >
          <InlineText text={finding.message} />
        </button>
        <p className="text-muted wrap-anywhere">
          <InlineText text={finding.remedy} />
        </p>
        {fix?.caution && (
          <p className="w-full text-warn wrap-anywhere">
            <InlineText text={fix.caution} />
          </p>
        )}
        <p className="flex flex-wrap items-baseline gap-x-2.5 text-xs text-faint">
          <span className="font-mono wrap-anywhere">
            {showsPath && `${path}:`}
            {line}:{column}
          </span>
          <HostNames ids={finding.hosts} />
          <a
            href={withBasePath(rulePath(finding))}
            target="_blank"
            rel="noopener"
            className="link relative"
          >
            {finding.rule}
          </a>
          <EvidenceTag evidence={finding.evidence} className="relative" />
        </p>
      </div>
      {fix && (
        <Button
          size="sm"
          icon={Wrench}
          className="relative max-w-full justify-self-start max-md:col-start-2 max-md:mt-1.5"
          onClick={onFix}
        >
          <span className="truncate">
            <span className="sr-only">Fix: </span>
            {fix.title.replaceAll('`', '')}
          </span>
        </Button>
      )}
      <Menu
        align="end"
        trigger={
          <IconButton
            size="sm"
            className="relative -col-end-1 row-start-1"
            icon={Ellipsis}
            label={`Turn off ${finding.rule}`}
          />
        }
      >
        <MenuItem
          icon={BellOff}
          onSelect={() => switchRule({ rule: finding.rule, path: finding.path }, 'off')}
        >
          Turn off for this file
        </MenuItem>
        <MenuItem
          icon={BellOff}
          onSelect={() => switchRule({ rule: finding.rule, path: null }, 'off')}
        >
          Turn off for the workspace
        </MenuItem>
      </Menu>
    </li>
  );
}
