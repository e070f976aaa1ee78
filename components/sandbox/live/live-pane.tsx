import { Bot, CircleAlert, CircleCheck, Hand, LoaderCircle } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { InlineText } from '@/components/ui/inline-text';
import { formatNumber } from '@/lib/util/wording';
import type { CallProps } from '../call-form';
import { Split } from '../split';
import { Headline } from '../transcript/headline';
import { ResultTabs } from '../transcript/result-tabs';
import { LiveForm } from './live-form';
import { useLive } from './live-store';
import { SaveRun } from './save-run';

const LOOKS = {
  running: { icon: LoaderCircle, tone: 'accent' },
  answered: { icon: CircleCheck, tone: 'ok' },
  picked: { icon: CircleCheck, tone: 'ok' },
  declined: { icon: Hand, tone: 'danger' },
  halted: { icon: Hand, tone: 'warn' },
  failed: { icon: CircleAlert, tone: 'danger' },
} as const;

export function LivePane({ onSaved, ...call }: CallProps & { onSaved(): void }): ReactNode {
  return (
    <Split size={320} controls={<LiveForm {...call} />}>
      <LiveResult onSaved={onSaved} />
    </Split>
  );
}

function LiveResult({ onSaved }: { onSaved(): void }): ReactNode {
  const { order, model, run, end } = useLive();
  const pane = useRef<HTMLDivElement>(null);
  // On a phone the result lies below the form.
  useEffect(() => {
    if (order) pane.current?.scrollIntoView({ block: 'nearest' });
  }, [order]);

  if (!order) {
    return (
      <EmptyState icon={Bot} titleAs="h2" title="Let your own model drive">
        It gets the sub-agent’s prompt and only its tools, and works on a copy of the workspace. The
        prompt, and each file that it reads, go to the endpoint that you name.
      </EmptyState>
    );
  }

  const actions = end && run && <SaveRun order={order} run={run} onSaved={onSaved} />;
  const isFailed = end?.kind === 'failed';
  const title = isFailed ? 'The run broke off' : (end?.message ?? 'The model is working…');
  const { input = 0, output = 0 } = run?.usage ?? {};
  return (
    <div ref={pane} className="flex h-full flex-col">
      <Headline {...LOOKS[end?.kind ?? 'running']} title={title} actions={actions}>
        {isFailed && (
          <p role="alert" className="text-danger">
            <InlineText text={end.message} />
          </p>
        )}
        <p>
          <InlineText text={`Played by \`${model}\`. `} />
          {formatNumber(input)} tokens in and {formatNumber(output)} out, as the endpoint counts
          them.
        </p>
        {run && run.notes.length > 0 && <p>It wrote to its memory: {run.notes.join(' ')}</p>}
      </Headline>
      {run && <ResultTabs transcript={run} />}
    </div>
  );
}
