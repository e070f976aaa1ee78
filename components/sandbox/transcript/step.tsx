import { Ban, Check, CircleDashed, Hand, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '@/components/ui/badge';
import { DiffView } from '@/components/ui/diff-view';
import type { Outcome, Step } from '@/lib/sandbox/result';
import { TextBlock } from './text-block';

const MOST_DIFFS = 5;
const GIST_LENGTH = 200;

export const OUTCOME_LOOKS: Record<Outcome, { tone: Tone; icon: LucideIcon }> = {
  done: { tone: 'ok', icon: Check },
  failed: { tone: 'warn', icon: TriangleAlert },
  denied: { tone: 'danger', icon: Ban },
  stopped: { tone: 'warn', icon: Hand },
  unsimulated: { tone: 'neutral', icon: CircleDashed },
};

/** The first argument, which is usually the path, pattern or command. */
function gistOf(args: unknown): string {
  const first: unknown = typeof args === 'object' ? Object.values(args ?? {})[0] : args;
  return (typeof first === 'string' ? first : (JSON.stringify(first) ?? '')).slice(0, GIST_LENGTH);
}

export function StepLine({ step }: { step: Step }): ReactNode {
  const { outcome, tool, args, expect, isSupplied, asks } = step;
  return (
    <span className="flex min-w-0 flex-1 items-center gap-2">
      <Badge {...OUTCOME_LOOKS[outcome]}>{outcome}</Badge>
      <span className="min-w-0 flex-1 truncate font-mono text-xs">
        <span className="font-semibold">{tool}</span>{' '}
        <span className="text-muted">{gistOf(args)}</span>
      </span>
      {asks && <Badge tone="warn">asks first</Badge>}
      {isSupplied && <Badge tone="info">supplied</Badge>}
      {expect !== null && expect !== outcome && <Badge tone="danger">expected {expect}</Badge>}
    </span>
  );
}

export function StepDetail({
  step: { args, output, changes, isSupplied },
}: {
  step: Step;
}): ReactNode {
  return (
    <>
      <TextBlock
        label="Arguments"
        text={typeof args === 'string' ? args : JSON.stringify(args, null, 2)}
      />
      {output && (
        <TextBlock
          label={isSupplied ? 'Result, supplied by the scenario' : 'Result'}
          text={output}
        />
      )}
      {changes.slice(0, MOST_DIFFS).map(({ path, before, after }) => (
        <DiffView key={path} title={path} before={before} after={after} />
      ))}
    </>
  );
}
