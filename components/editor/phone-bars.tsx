import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { InlineText } from '@/components/ui/inline-text';
import { SeverityCounts } from '@/components/ui/severity-counts';
import { SeverityIcon } from '@/components/ui/severity-icon';
import { StatusIcon } from '@/components/ui/status-badge';
import { TAB_CLASS } from '@/components/ui/tabs';
import type { FileReport } from '@/lib/assist/reports';
import { tallyOf } from '@/lib/check/tally';
import type { PaneId } from './editor-layout';

const PANE_LABELS: [PaneId, string][] = [
  ['files', 'Files'],
  ['edit', 'Edit'],
  ['result', 'Result'],
  ['problems', 'Problems'],
];

interface PhoneBarProps {
  report: FileReport | undefined;
  onShow(pane: PaneId): void;
}

export function PaneTabs({ shown, report, onShow }: PhoneBarProps & { shown: PaneId }): ReactNode {
  const tally = tallyOf(report?.markers.map(({ finding }) => finding) ?? []);
  return (
    <div role="tablist" aria-label="Panes" className="flex shrink-0 border-b px-1.5 md:hidden">
      {PANE_LABELS.map(([id, label]) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === shown}
          className={`${TAB_CLASS} grow justify-center`}
          onClick={() => onShow(id)}
        >
          {label}
          {id === 'problems' && <SeverityCounts tally={tally} />}
        </button>
      ))}
    </div>
  );
}

/** Under the editor: the worst finding, or else the answer. */
export function AnswerStrip({ report, onShow }: PhoneBarProps): ReactNode {
  if (!report?.load) return null;
  const worst = report.markers.find(({ finding }) => finding.severity !== 'note')?.finding;
  return (
    <button
      type="button"
      className="flex shrink-0 items-center gap-2 border-t bg-panel px-3 py-2 text-left -outline-offset-2 md:hidden"
      onClick={() => onShow(worst ? 'problems' : 'result')}
    >
      {worst ? (
        <SeverityIcon severity={worst.severity} />
      ) : (
        <StatusIcon status={report.load.definition.status} />
      )}
      <span className="line-clamp-2 flex-1">
        <InlineText text={worst?.message ?? report.load.headline} />
      </span>
      <ChevronRight className="text-faint" />
    </button>
  );
}
