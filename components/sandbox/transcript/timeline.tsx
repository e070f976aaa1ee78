import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { TONE_FILL, TONE_TEXT } from '@/components/ui/badge';
import type { Run, Step } from '@/lib/sandbox/result';
import { nameOfRun } from './rows';
import { ScrollArea } from './scroll-area';
import { OUTCOME_LOOKS } from './step';
import type { CursorProps } from './stepper';

/** Past this many, a run is drawn as a plain bar. */
const MOST_MARKED_ROUNDS = 24;

/** One lane a run. Steps in one column happen side by side. */
export function Timeline({
  runs,
  ...cursorProps
}: CursorProps & { runs: readonly Run[] }): ReactNode {
  const rounds = Math.max(1, ...runs.map(({ endRound, firstRound }) => endRound ?? firstRound));
  const share = (count: number): string => `${(count / rounds) * 100}%`;
  return (
    <ScrollArea
      aria-label="Timeline"
      className="flex max-h-44 shrink-0 flex-col gap-1 border-b px-4 py-2"
    >
      {runs.map(({ ok, steps, firstRound, endRound }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a run is known by its number
        <div key={index} className="flex h-6 shrink-0 items-center gap-2 text-xs">
          <span className="w-28 shrink-0 truncate font-medium sm:w-44">
            {nameOfRun(runs, index)}
          </span>
          <div className="h-full min-w-0 flex-1">
            {ok ? (
              <div
                className="flex h-full min-w-1 gap-0.5 overflow-hidden rounded bg-hover"
                style={{
                  marginLeft: share(firstRound),
                  width: share((endRound ?? rounds) - firstRound),
                }}
              >
                {rounds <= MOST_MARKED_ROUNDS &&
                  steps.map((step) => <Mark key={step.order} step={step} {...cursorProps} />)}
              </div>
            ) : (
              <span className="leading-6 text-danger">refused</span>
            )}
          </div>
        </div>
      ))}
    </ScrollArea>
  );
}

function Mark({
  step: { order, tool, outcome },
  cursor,
  onPick,
}: CursorProps & { step: Step }): ReactNode {
  const { tone, icon: Icon } = OUTCOME_LOOKS[outcome];
  return (
    <button
      type="button"
      aria-label={`Step ${order + 1}: ${tool}, ${outcome}`}
      aria-current={order === cursor ? 'step' : undefined}
      className={clsx(
        'flex min-w-0 flex-1 basis-0 items-center gap-1 overflow-hidden rounded px-1 font-mono text-2xs -outline-offset-2 ring-accent ring-inset aria-[current]:ring-2',
        TONE_FILL[tone],
        TONE_TEXT[tone],
      )}
      onClick={() => onPick(order)}
    >
      <Icon className="size-3" />
      <span className="truncate">{tool}</span>
    </button>
  );
}
