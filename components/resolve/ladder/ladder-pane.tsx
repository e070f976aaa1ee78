import { Layers } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { CopyButton } from '@/components/ui/copy-button';
import { EmptyState } from '@/components/ui/empty-state';
import { EvidenceTag } from '@/components/ui/evidence-tag';
import { InlineText } from '@/components/ui/inline-text';
import { type Query, useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { goTo } from '@/components/workspace/navigation';
import { useWorkspace } from '@/components/workspace/store';
import { KIND_LABELS } from '@/lib/model/declaration';
import type { Ladder } from '@/lib/resolve/explain/ladder';
import type { LadderEntry } from '@/lib/resolve/explain/ladder-entry';
import { ladderLines } from '@/lib/resolve/explain/text';
import { Waiting } from '../parts';
import { useFocus, useSteps } from '../view-state';
import { EntryCards } from './entry-card';
import { MergedFields } from './merged-fields';
import { RungItem } from './rung-item';

export function useLadder(): Query<Ladder | null> {
  const openPath = useWorkspace((page) => page.openPath);
  const focus = useFocus();
  return useEngineQuery('ladder', useSteps(), focus ?? { path: openPath, name: null });
}

export function LadderPane({ query }: { query: Query<Ladder | null> }): ReactNode {
  const { data: ladder, error } = query;
  if (ladder === undefined) return <Waiting error={error} />;
  if (ladder === null) {
    const action = <Button onClick={() => goTo('editor')}>Go to the editor</Button>;
    return (
      <EmptyState icon={Layers} title="Nothing to resolve yet" actions={action}>
        Add a sub-agent or a skill, and its ladder shows here.
      </EmptyState>
    );
  }
  return <LadderView key={`${ladder.kind} ${ladder.identity}`} ladder={ladder} />;
}

function LadderView({ ladder }: { ladder: Ladder }): ReactNode {
  const { name, kind, headline, restsOnAssumption, rungs, nearMisses } = ladder;
  const [dragged, setDragged] = useState<LadderEntry | null>(null);
  return (
    <section aria-label="Ladder" className="mx-auto max-w-3xl p-4">
      <div className="flex items-center gap-2">
        <h2 className="min-w-0 font-mono text-lg font-semibold wrap-anywhere">{name}</h2>
        <Badge>{KIND_LABELS[kind]}</Badge>
        <CopyButton
          variant="ghost"
          size="sm"
          className="ml-auto"
          text={() => ladderLines(ladder).join('\n')}
        >
          Copy as text
        </CopyButton>
      </div>
      <p role="status" className="mt-1">
        <InlineText text={headline} /> {restsOnAssumption && <EvidenceTag evidence="assumed" />}
      </p>
      {ladder.merged.length > 0 && <MergedFields fields={ladder.merged} />}
      <h3 className="eyebrow mt-5 mb-1">Where it looks, strongest first</h3>
      {/* A moved card is gone before its own `dragend` can fire. */}
      <ol onDrop={() => setDragged(null)}>
        {rungs.map((rung) => (
          <RungItem key={rung.locationId} rung={rung} ladder={ladder} dragged={dragged}>
            <EntryCards {...rung} ladder={ladder} onDrag={setDragged} />
          </RungItem>
        ))}
      </ol>
      {nearMisses.entries.length > 0 && (
        <>
          <h3 className="eyebrow mt-5 mb-2">Near misses, where it does not look</h3>
          <EntryCards {...nearMisses} ladder={ladder} onDrag={setDragged} />
        </>
      )}
    </section>
  );
}
