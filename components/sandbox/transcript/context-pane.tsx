import { type ReactNode, useState } from 'react';
import { Reason } from '@/components/ui/reason';
import { Select } from '@/components/ui/select';
import type { Passage } from '@/lib/model/runtime';
import type { Run } from '@/lib/sandbox/result';
import { formatNumber } from '@/lib/util/wording';
import { nameOfRun } from './rows';
import { RunFacts } from './run-facts';
import { TextBlock } from './text-block';

/** What the child sees, beside what its parent gets back. */
export function ContextPane({ runs }: { runs: readonly Run[] }): ReactNode {
  const [chosen, setChosen] = useState('0');
  const run = runs[Number(chosen)] ?? runs[0];
  const options = runs.map((_, index) => ({ value: String(index), label: nameOfRun(runs, index) }));
  if (!run) return null;
  return (
    <div className="@container flex flex-col gap-4 p-4">
      {runs.length > 1 && (
        <Select
          aria-label="Run"
          value={chosen}
          options={options}
          onChange={setChosen}
          className="self-start"
        />
      )}
      {run.ok ? (
        <div className="grid gap-6 @2xl:grid-cols-[3fr_2fr]">
          <Sees run={run} />
          <Returns run={run} />
        </div>
      ) : (
        <Reason why={{ text: `It does not start. ${run.reason}`, evidence: run.evidence }} />
      )}
    </div>
  );
}

function Passages({ passages }: { passages: readonly Passage[] }): ReactNode {
  return passages.map(({ label, text, isStandIn }) => (
    <TextBlock
      key={label}
      label={label}
      text={text}
      note={isStandIn && 'stands in for the host’s own wording'}
    />
  ));
}

function Sees({ run }: { run: Run }): ReactNode {
  return (
    <section className="flex min-w-0 flex-col gap-3">
      <h3 className="font-semibold">
        What the {run.isMainAgent ? 'main agent' : 'sub-agent'} sees
      </h3>
      <RunFacts run={run} />
      <Passages passages={run.passages} />
      {run.remarks.map((remark) => (
        <Reason key={remark.text} why={remark} />
      ))}
    </section>
  );
}

function Returns({ run: { isMainAgent, replies, tokens } }: { run: Run }): ReactNode {
  return (
    <section className="flex min-w-0 flex-col gap-3">
      <h3 className="font-semibold">What {isMainAgent ? 'you get' : 'the parent gets'} back</h3>
      {!isMainAgent && (
        <div className="flex flex-col gap-1.5">
          <div aria-hidden className="flex h-2 gap-0.5 overflow-hidden rounded-full">
            <div className="bg-accent" style={{ flexGrow: tokens.returned }} />
            <div className="bg-line-strong" style={{ flexGrow: tokens.kept }} />
          </div>
          <p className="text-muted">
            An estimated <strong className="text-accent">{formatNumber(tokens.returned)}</strong>{' '}
            tokens go back, and <strong className="text-ink">{formatNumber(tokens.kept)}</strong>{' '}
            stay out of the parent’s context.
          </p>
        </div>
      )}
      <Passages passages={replies} />
      {replies.length === 0 && <p className="text-muted">It gave no answer.</p>}
    </section>
  );
}
