import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Dialog } from '@/components/ui/dialog';
import { DiffView } from '@/components/ui/diff-view';
import { EmptyState } from '@/components/ui/empty-state';
import { InlineText } from '@/components/ui/inline-text';
import { usePaged } from '@/components/ui/use-paged';
import { applyChanges } from '@/components/workspace/actions';
import type { Unsaved } from '@/lib/project/merge';
import type { FileContent } from '@/lib/workspace/files';
import { saveFiles, useRefusals } from './save';

function shownText(file: FileContent | null): string | null {
  if (file === null || file.type === 'text') return file?.text ?? null;
  return file.type === 'link' ? `A link to ${file.target}\n` : `${file.bytes.length} bytes\n`;
}

interface ReviewDialogProps {
  unsaved: readonly Unsaved[];
  onClose(): void;
}

export function ReviewDialog({ unsaved, onClose }: ReviewDialogProps): ReactNode {
  const [shown, more] = usePaged(unsaved);
  const deletions = unsaved.filter(({ mine, isConflict }) => mine === null && !isConflict);
  // A move is a write and a deletion, and the old file must stay until the new one is there.
  const hasWrites = unsaved.some(({ mine }) => mine !== null);
  const footer = (
    <>
      <Button onClick={onClose}>Close</Button>
      {deletions.length > 0 && (
        <Button variant="danger" disabled={hasWrites} onClick={() => saveFiles(deletions)}>
          Delete {deletions.length} from disk{hasWrites && ', once the rest is settled'}
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title="Not on disk yet"
      description="Red lines are on disk now, and green lines are yours."
      size="lg"
      footer={footer}
      onClose={onClose}
    >
      {unsaved.length === 0 && <EmptyState icon={Check} title="The page and the disk agree" />}
      <ul className="flex flex-col gap-5">
        {shown.map((entry) => (
          <Change key={entry.path} entry={entry} />
        ))}
      </ul>
      {more}
    </Dialog>
  );
}

function Change({ entry }: { entry: Unsaved }): ReactNode {
  const { path, mine, onDisk, isConflict } = entry;
  const refusal = useRefusals(({ refusals }) => refusals.get(path));
  const fault = isConflict ? 'This file changed on disk while you were editing it.' : refusal;
  function takeDisks(): void {
    const message = `\`${path}\` is as on disk again.`;
    applyChanges([{ path, content: onDisk }], { message });
  }
  return (
    <li aria-label={path} className="flex flex-col gap-2">
      {fault && (
        <Callout role="alert" tone="warn">
          Not saved. <InlineText text={fault} />
        </Callout>
      )}
      <DiffView title={path} before={shownText(onDisk)} after={shownText(mine)} />
      <div className="flex flex-wrap justify-end gap-2">
        <Button size="sm" onClick={takeDisks}>
          Discard mine
        </Button>
        {(mine !== null || isConflict) && (
          <Button
            size="sm"
            variant={isConflict ? 'danger' : 'primary'}
            onClick={() => saveFiles([entry])}
          >
            {isConflict ? 'Overwrite the disk’s' : 'Save'}
          </Button>
        )}
      </div>
    </li>
  );
}
