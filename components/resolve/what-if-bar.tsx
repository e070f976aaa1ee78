import { ArrowRight, FlaskRound, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { IconButton } from '@/components/ui/icon-button';
import { InlineText } from '@/components/ui/inline-text';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import type { Handover } from '@/lib/resolve/explain/effects';
import { codeList, counted, listInWords } from '@/lib/util/wording';
import type { WhatIfStep } from '@/lib/workspace/what-if-steps';
import { discardSteps, focusOn, keepSteps, undoStep, useSteps } from './view-state';

function describe(step: WhatIfStep): string {
  switch (step.type) {
    case 'file-off':
      return `\`${step.path}\` were off`;
    case 'scope-off':
      return `\`${step.pattern}\` were off`;
    case 'move':
      return `\`${step.from}\` moved to \`${step.to}\``;
    default:
      return `\`${step.to}\` were added`;
  }
}

export function WhatIfBar(): ReactNode {
  const steps = useSteps();
  return steps.length > 0 && <Outcome steps={steps} />;
}

function Outcome({ steps }: { steps: readonly WhatIfStep[] }): ReactNode {
  const { data: effects, isLoading } = useEngineQuery('whatIfEffects', steps);
  const deleted = effects?.deleted ?? [];
  const deletions = deleted.length;
  return (
    <section
      aria-label="What if"
      className="flex shrink-0 flex-wrap items-start justify-end gap-x-4 gap-y-2 border-t border-accent/40 bg-accent-soft px-3 py-2.5"
    >
      <div className="flex min-w-0 flex-1 basis-72 gap-2">
        <FlaskRound className="mt-0.5 text-accent" />
        <div className="max-h-[26dvh] min-w-0 flex-1 overflow-y-auto" aria-live="polite">
          <p>
            <strong className="font-semibold">What if</strong>{' '}
            <InlineText text={`${listInWords(steps.map(describe))}?`} />
          </p>
          {deletions > 0 && (
            <p className="mt-1 flex gap-1.5 wrap-anywhere">
              <Trash2 className="mt-0.5 size-3.5 text-danger" />
              <span>
                <InlineText
                  text={`Keeping this deletes ${codeList(deleted)} from the workspace.`}
                />
              </span>
            </p>
          )}
          <ul className="mt-1">
            {effects?.handovers.map((handover) => (
              <HandoverLine key={`${handover.kind} ${handover.identity}`} handover={handover} />
            ))}
          </ul>
          {effects?.handovers.length === 0 && <p className="text-muted">No winner changes.</p>}
          {!!effects?.unlisted && <p className="text-muted">And {effects.unlisted} more names.</p>}
        </div>
      </div>
      <div className="flex gap-1.5">
        <IconButton icon={Undo2} label="Take back the last step" onClick={undoStep} />
        <Button onClick={discardSteps}>Discard</Button>
        <Button
          variant={deletions > 0 ? 'danger' : 'primary'}
          disabled={isLoading}
          onClick={keepSteps}
        >
          Keep{deletions > 0 && `, and delete ${counted(deletions, 'file')}`}
        </Button>
      </div>
    </section>
  );
}

function HandoverLine({ handover }: { handover: Handover }): ReactNode {
  const { name, before, after, gained } = handover;
  return (
    <li className="flex flex-wrap items-center gap-x-2 font-mono text-xs leading-6 wrap-anywhere">
      <button type="button" className="link font-semibold" onClick={() => focusOn(handover)}>
        {name}
      </button>
      <span className="text-muted">{before ?? 'nothing'}</span>
      <ArrowRight role="img" aria-label="becomes" className="size-3.5 text-muted" />
      <span>{after ?? 'nothing'}</span>
      {gained.length > 0 && (
        <Badge tone="warn" className="h-auto! shrink! font-sans whitespace-normal!">
          <span>
            <InlineText text={`Can now ${listInWords(gained)}`} />
          </span>
        </Badge>
      )}
    </li>
  );
}
