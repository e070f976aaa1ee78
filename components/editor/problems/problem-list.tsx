import { BellOff, Ellipsis, Wrench } from 'lucide-react';
import { type MouseEvent, memo, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { EvidenceTag } from '@/components/ui/evidence-tag';
import { IconButton } from '@/components/ui/icon-button';
import { InlineText } from '@/components/ui/inline-text';
import { Menu, MenuItem } from '@/components/ui/menu';
import { SeverityIcon } from '@/components/ui/severity-icon';
import { openFile } from '@/components/workspace/actions';
import type { Finding } from '@/lib/check/finding';
import { withBasePath } from '@/lib/site';
import { applyFix, rulePath, switchRule } from './finding-actions';

interface ProblemListProps {
  label: string;
  findings: readonly Finding[];
  showsPaths?: boolean;
}

export const ProblemList = memo(function ProblemList({
  label,
  findings,
  showsPaths = false,
}: ProblemListProps): ReactNode {
  return (
    <ul aria-label={label} className="divide-y">
      {findings.map((finding, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a finding's range and wording change as the user types
        <Problem key={`${finding.rule} ${index}`} finding={finding} showsPath={showsPaths} />
      ))}
    </ul>
  );
});

function Problem({ finding, showsPath }: { finding: Finding; showsPath: boolean }): ReactNode {
  const { path, filePath, range, line, column, fix } = finding;

  function onFix(event: MouseEvent): void {
    // This row is about to go, and focus would go with it.
    event.currentTarget.closest<HTMLElement>('[role=tabpanel]')?.focus();
    void applyFix(finding);
  }

  return (
    <li className="relative flex gap-x-2.5 gap-y-1.5 py-2 pr-1.5 pl-3 hover:bg-panel max-md:flex-wrap">
      <SeverityIcon severity={finding.severity} className="mt-0.5" />
      <div className="min-w-0 flex-1 max-md:basis-5/6">
        <button
          type="button"
          className="block text-left after:absolute after:inset-0"
          onClick={() => openFile(filePath, range)}
        >
          <InlineText text={finding.message} />
        </button>
        <p className="text-muted">
          <InlineText text={`${finding.remedy} ${fix?.caution ?? ''}`} />
        </p>
        <p className="mt-0.5 flex flex-wrap items-center gap-x-2.5 text-xs text-faint">
          <span className="font-mono wrap-anywhere">
            {showsPath && `${path}:`}
            {line}:{column}
          </span>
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
      <div className="relative flex min-w-0 items-start gap-1 self-start max-md:ml-6.5 md:max-w-[40%]">
        {fix && (
          <Button size="sm" icon={Wrench} className="min-w-0 shrink!" onClick={onFix}>
            <span className="truncate">
              <span className="sr-only">Fix: </span>
              {fix.title.replaceAll('`', '')}
            </span>
          </Button>
        )}
        <Menu
          align="end"
          trigger={<IconButton size="sm" icon={Ellipsis} label={`Turn off ${finding.rule}`} />}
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
      </div>
    </li>
  );
}
