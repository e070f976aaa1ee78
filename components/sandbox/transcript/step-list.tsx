import { useVirtualizer } from '@tanstack/react-virtual';
import { clsx } from 'clsx';
import { Ban, MessageSquare, Play } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { Badge } from '@/components/ui/badge';
import { InlineText } from '@/components/ui/inline-text';
import { OtherReadingLabel } from '@/components/ui/other-reading-label';
import type { Readings } from '@/lib/sandbox/readings';
import type { Transcript } from '@/lib/sandbox/result';
import { Because } from './because';
import { entriesOf, nameOfRun, type PlacedStep, type TranscriptRow } from './rows';
import { ScrollArea } from './scroll-area';
import { OUTCOME_LOOKS, StepDetail, StepLine } from './step';
import type { CursorProps } from './stepper';

const ROW_HEIGHT = 44;

interface StepListProps extends CursorProps {
  transcript: Transcript;
  other: Readings<Transcript>['other'];
}

export function StepList(props: StepListProps): ReactNode {
  const { transcript, cursor } = props;
  const entries = useMemo(() => entriesOf(transcript), [transcript]);
  const scroller = useRef<HTMLElement>(null);
  const list = useVirtualizer({
    count: entries.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 12,
  });
  const current = entries.findIndex(
    (entry) => entry.type === 'step' && entry.step.order === cursor,
  );
  // A live run is followed as it grows, until a step is picked.
  const target = current < 0 && 'speech' in transcript ? entries.length - 1 : current;
  useEffect(() => {
    if (target >= 0) list.scrollToIndex(target);
  }, [target, list]);

  return (
    <ScrollArea ref={scroller} aria-label="Transcript" className="min-h-32 flex-1">
      <ol className="relative" style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ key, index, start }) => (
          <li
            key={key}
            ref={list.measureElement}
            data-index={index}
            className="absolute inset-x-0 border-b"
            style={{ top: start }}
          >
            <Row entry={entries[index] as TranscriptRow} {...props} />
          </li>
        ))}
      </ol>
    </ScrollArea>
  );
}

function Row({ entry, ...props }: StepListProps & { entry: TranscriptRow }): ReactNode {
  if (entry.type === 'step') return <StepRow {...entry} {...props} />;
  if (entry.type === 'start') return <StartRow run={entry.run} {...props} />;
  return (
    <div className="flex gap-2 px-4 py-2">
      <MessageSquare className="mt-0.5 text-accent" />
      <p className="min-w-0 wrap-anywhere whitespace-pre-wrap">{entry.text}</p>
    </div>
  );
}

function StartRow({
  run: index,
  transcript: { runs },
  other,
}: StepListProps & { run: number }): ReactNode {
  const [run, rival] = [runs[index], other?.result.runs[index]];
  if (!run) return null;
  const Icon = run.ok ? Play : Ban;
  return (
    <div className="flex gap-2 bg-panel px-4 py-2 wrap-anywhere">
      <Icon className={clsx('mt-0.5', run.ok ? 'text-faint' : 'text-danger')} />
      <div className="min-w-0">
        <span className="font-medium">{nameOfRun(runs, index)}</span>{' '}
        <InlineText text={run.ok ? `starts on \`${run.model}\`.` : 'does not start.'} />
        {!run.ok && <Because {...run} citation={null} />}
        {other && rival && (rival.ok !== run.ok || rival.model !== run.model) && (
          <p className="flex flex-wrap items-center gap-x-2">
            <OtherReadingLabel reading={other.reading} />
            <span>
              <InlineText text={rival.ok ? `It starts on \`${rival.model}\`.` : rival.reason} />
            </span>
          </p>
        )}
      </div>
    </div>
  );
}

function StepRow({
  step,
  run,
  index,
  transcript: { runs },
  other,
  cursor,
  onPick,
}: StepListProps & PlacedStep): ReactNode {
  const isOpen = step.order === cursor;
  const rival = other?.result.runs[run]?.steps[index];
  const differs = other && rival && rival.outcome !== step.outcome;
  const isPlain = step.outcome === 'done' && !step.asks && !step.grounds?.origin;
  return (
    <div className={clsx('border-l-2', isOpen ? 'border-l-accent' : 'border-l-transparent')}>
      <button
        type="button"
        aria-expanded={isOpen}
        className="flex w-full items-center gap-2 py-2 pr-4 pl-3.5 text-left -outline-offset-2 hover:bg-panel"
        onClick={() => onPick(isOpen ? null : step.order)}
      >
        <span className="min-w-4 text-xs text-faint tabular-nums">{step.order + 1}</span>
        <StepLine step={step} />
        {runs.length > 1 && <span className="text-xs whitespace-nowrap text-faint">run {run}</span>}
      </button>
      <div className="flex flex-col gap-2 pr-4 pb-2 pl-9.5 empty:hidden">
        {(isOpen || !isPlain) && <Because {...step} />}
        {differs && (
          <p className="flex items-center gap-2">
            <OtherReadingLabel reading={other.reading} />
            <Badge {...OUTCOME_LOOKS[rival.outcome]}>{rival.outcome}</Badge>
          </p>
        )}
        {isOpen && <StepDetail step={step} />}
      </div>
    </div>
  );
}
