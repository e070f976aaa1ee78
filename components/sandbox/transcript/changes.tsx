import { FileCheck2, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { DiffView } from '@/components/ui/diff-view';
import { EmptyState } from '@/components/ui/empty-state';
import { InlineText } from '@/components/ui/inline-text';
import { usePaged } from '@/components/ui/use-paged';
import type { Transcript } from '@/lib/sandbox/result';
import { describeIsolation } from '@/lib/sandbox/result';
import { ScrollArea } from './scroll-area';

export function Changes({
  runs,
  changes,
  conflicts,
}: Pick<Transcript, 'runs' | 'changes' | 'conflicts'>): ReactNode {
  const [shown, more] = usePaged(changes);
  const isolation = describeIsolation(runs);
  const note = isolation && <InlineText text={isolation} />;
  if (changes.length === 0) {
    return (
      <div className="flex-1">
        <EmptyState icon={FileCheck2} title="No file changed">
          {note}
        </EmptyState>
      </div>
    );
  }
  return (
    <ScrollArea aria-label="Changes" className="min-h-32 flex-1 space-y-3 p-4">
      <p className="text-muted">
        These changes are in the sandbox’s copy. Your files are as they were. {note}
      </p>
      {shown.map(({ path, before, after }) => (
        <div key={path} className="flex flex-col items-start gap-1">
          {conflicts.includes(path) && (
            <Badge tone="warn" icon={Swords}>
              Parallel runs both wrote this
            </Badge>
          )}
          <DiffView title={path} before={before} after={after} className="w-full" />
        </div>
      ))}
      {more}
    </ScrollArea>
  );
}
