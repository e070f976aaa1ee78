import { clsx } from 'clsx';
import { Ban, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '@/components/ui/badge';
import { Callout } from '@/components/ui/callout';
import { EvidenceTag } from '@/components/ui/evidence-tag';
import { Code, InlineText } from '@/components/ui/inline-text';
import { Reason } from '@/components/ui/reason';
import type { ModelStep } from '@/lib/model/models';
import type { CallTrace } from '@/lib/resolve/explain/call-trace';
import { codeList } from '@/lib/util/wording';
import { FileLink } from '../parts';

const OUTCOMES: Record<ModelStep['outcome'], string> = {
  chosen: 'Chosen',
  refused: 'Call refused',
  outranked: 'Outranked',
  unset: 'Not set',
  ignored: 'Ignored',
};

const TONES: Partial<Record<ModelStep['outcome'], Tone>> = { chosen: 'ok', refused: 'danger' };

export function Trace({ trace, label }: { trace: CallTrace; label: string }): ReactNode {
  const { ok, path, lookup, modelSteps, tools, conditionalTools } = trace;
  return (
    <section aria-label={label} className="flex flex-col gap-5">
      <Answer trace={trace} />
      <Part title="How the name is matched">
        <ol className="flex list-decimal flex-col gap-1 pl-5 marker:text-faint">
          {lookup.map((step) => (
            <li key={step.text}>
              <Reason why={step} />
            </li>
          ))}
        </ol>
        {path !== null && <FileLink path={path} className="ml-5 font-medium" />}
      </Part>
      {modelSteps.length > 0 && (
        <Part title="Where the model comes from, strongest first">
          <ol className="divide-y rounded-lg border">
            {modelSteps.map((step) => (
              <ModelLine key={step.source} step={step} />
            ))}
          </ol>
        </Part>
      )}
      {ok && (
        <Part title={`Tools: ${tools.length}`}>
          <p className="flex flex-wrap gap-1">
            {tools.map((tool) => (
              <Code key={tool}>{tool}</Code>
            ))}
          </p>
          {conditionalTools.length > 0 && (
            <p className="mt-2 text-muted">
              <InlineText
                text={`Only on some platforms, accounts or models: ${codeList(conditionalTools, 'and', conditionalTools.length)}.`}
              />
            </p>
          )}
        </Part>
      )}
    </section>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <h2 className="eyebrow mb-2">{title}</h2>
      {children}
    </div>
  );
}

function Answer({ trace }: { trace: CallTrace }): ReactNode {
  const { ok, label, path, model, powers, reason, evidence } = trace;
  const starts = path === null ? `Starts \`${label}\`, with no definition,` : `Starts \`${label}\``;
  const started =
    path === null ? ({ tone: 'warn' } as const) : ({ tone: 'ok', icon: CircleCheck } as const);
  const text = ok ? `${starts} on \`${model}\`: ${powers}.` : `Refused. ${reason}`;
  return (
    <Callout role="status" {...(ok ? started : { tone: 'danger', icon: Ban })}>
      <InlineText text={text} /> {evidence === 'assumed' && <EvidenceTag evidence={evidence} />}
    </Callout>
  );
}

function ModelLine({ step }: { step: ModelStep }): ReactNode {
  const { source, value, outcome, evidence, note } = step;
  const isChosen = outcome === 'chosen';
  return (
    <li className={clsx('px-3 py-2', isChosen && 'bg-ok-soft/40')}>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <span className={clsx('sm:w-44 first-letter:uppercase', !isChosen && 'text-muted')}>
          <InlineText text={source} />
        </span>
        <span
          className={clsx(
            'flex-auto font-mono text-xs wrap-anywhere',
            isChosen ? 'font-semibold' : 'text-muted line-through',
          )}
        >
          {value}
        </span>
        {value !== null && <EvidenceTag evidence={evidence} />}
        <Badge tone={TONES[outcome] ?? 'neutral'} icon={isChosen ? CircleCheck : undefined}>
          {OUTCOMES[outcome]}
        </Badge>
      </div>
      {note && (
        <p className="mt-1 text-xs text-muted">
          <InlineText text={note} />
        </p>
      )}
    </li>
  );
}
