import {
  CircleCheck,
  CircleSlash,
  CircleX,
  FileWarning,
  type LucideIcon,
  Square,
  TriangleAlert,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { InlineText } from '@/components/ui/inline-text';
import { OtherReadingLabel } from '@/components/ui/other-reading-label';
import { Spinner } from '@/components/ui/spinner';
import type { Readings } from '@/lib/sandbox/readings';
import type { Transcript } from '@/lib/sandbox/result';
import type { Problem } from '@/lib/sandbox/scenario/load';
import { counted } from '@/lib/util/wording';
import { Headline } from '../transcript/headline';
import { ResultTabs } from '../transcript/result-tabs';
import type { Playing } from './use-played';

const MOST_MISSES = 3;
const MOST_CONFLICTS = 5;

export function ScenarioResult({ played, isRunning, failure, stop, runAgain }: Playing): ReactNode {
  if (failure) {
    return (
      <EmptyState
        icon={CircleSlash}
        titleAs="h2"
        title="The scenario did not finish"
        actions={<Button onClick={runAgain}>Run again</Button>}
      >
        {failure} Nothing is lost.
      </EmptyState>
    );
  }
  const stopButton = isRunning && (
    <Button size="sm" icon={Square} onClick={stop}>
      Stop
    </Button>
  );
  if (played?.readings) return <Outcome readings={played.readings} stopButton={stopButton} />;
  if (played && !isRunning) return <Problems problems={played.problems} />;
  return (
    <div className="flex h-full flex-col items-center justify-center pb-6">
      <div>
        <Spinner label="Running the scenario…" />
      </div>
      {stopButton}
    </div>
  );
}

function Problems({ problems }: { problems: readonly Problem[] }): ReactNode {
  return (
    <Headline icon={FileWarning} tone="danger" title="This scenario cannot be run yet">
      <ul className="flex flex-col gap-1.5 pt-1">
        {problems.map(({ line, column, message }) => (
          <li key={`${line}:${column}${message}`}>
            <span className="font-medium text-ink">Line {line}:</span> <InlineText text={message} />
          </li>
        ))}
      </ul>
    </Headline>
  );
}

function summaryOf({ runs, changes, misses, warnings }: Transcript): string {
  const steps = runs.flatMap((run) => run.steps);
  const refused = misses.filter(({ run }) => !runs[run]?.ok).length;
  const missed = misses.length - refused;
  const isMet =
    misses.length + warnings.length === 0 && steps.some(({ expect }) => expect !== null);
  const sentences = [
    isMet && 'Every expectation is met.',
    missed > 0 && `${counted(missed, 'expectation')} missed.`,
    warnings.length > 0 && `${counted(warnings.length, 'expectation')} met by an unknown tool.`,
    refused > 0 && `${counted(refused, 'run')} refused.`,
    `${counted(steps.length, 'step')}, ${counted(changes.length, 'file')} changed.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function lookOf({ misses, warnings }: Transcript): {
  icon: LucideIcon;
  tone: 'danger' | 'warn' | 'ok';
} {
  if (misses.length > 0) return { icon: CircleX, tone: 'danger' };
  if (warnings.length > 0) return { icon: TriangleAlert, tone: 'warn' };
  return { icon: CircleCheck, tone: 'ok' };
}

function Outcome({
  readings,
  stopButton,
}: {
  readings: Readings<Transcript>;
  stopButton: ReactNode;
}): ReactNode {
  const [isSwapped, setIsSwapped] = useState(false);
  const { reading } = readings;
  const swapped = isSwapped &&
    readings.other &&
    reading && { ...readings.other, other: { result: readings.result, reading } };
  const { result, other } = swapped || readings;
  const { misses, warnings, conflicts } = result;
  return (
    <div className="flex h-full flex-col">
      <Headline {...lookOf(result)} title={summaryOf(result)} actions={stopButton}>
        <p>
          The steps are scripted, and no model took part.
          {swapped && ` This is the ${swapped.reading} reading.`}
        </p>
        {misses.slice(0, MOST_MISSES).map(({ run, step, message }) => (
          <p key={`${run} ${step}`} className="text-danger">
            Run {run}: <InlineText text={message} />
          </p>
        ))}
        {warnings.slice(0, MOST_MISSES).map(({ run, step, message }) => (
          <p key={`${run} ${step}`} className="text-warn">
            Run {run}: <InlineText text={message} />
          </p>
        ))}
        {conflicts.length > 0 && (
          <p className="text-warn">
            <InlineText
              text={`Parallel runs wrote the same file: \`${conflicts.slice(0, MOST_CONFLICTS).join('`, `')}\`.`}
            />
          </p>
        )}
        {other && (
          <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <OtherReadingLabel reading={other.reading} />
            {summaryOf(other.result)}
            <Button size="sm" onClick={() => setIsSwapped(!isSwapped)}>
              Show that reading
            </Button>
          </p>
        )}
      </Headline>
      <ResultTabs transcript={result} other={other} />
    </div>
  );
}
