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
import { discardOf, type Unsaved } from '@/lib/project/unsaved';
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
  // What needs a decision comes before, say, the files of a mock project.
  const rank = ({ kind }: Unsaved): number => Number(kind === 'unservable');
  const [shown, more] = usePaged(unsaved.toSorted((left, right) => rank(left) - rank(right)));
  const deletions = unsaved.filter(({ kind }) => kind === 'deletion');
  const isWaiting = deletions.some(({ waitsFor }) => waitsFor !== undefined);
  const footer = (
    <>
      <Button onClick={onClose}>Close</Button>
      {deletions.length > 0 && (
        <Button variant="danger" disabled={isWaiting} onClick={() => saveFiles(deletions)}>
          Delete {deletions.length} from disk{isWaiting && ', once the rest is settled'}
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

function obstaclesTo({ kind, waitsFor }: Unsaved): string[] {
  return [
    kind === 'clash' && 'This file changed on disk while you were editing it, and the two clash.',
    kind === 'unservable' &&
      '`rolecall serve` does not write to this path, so the file stays in the browser. Move it, or export it.',
    waitsFor !== undefined && `The disk’s file stays until \`${waitsFor}\` is saved or discarded.`,
  ].filter((obstacle) => obstacle !== false);
}

function Change({ entry }: { entry: Unsaved }): ReactNode {
  const { path, mine, onDisk, kind, waitsFor } = entry;
  const refusal = useRefusals(({ refusals }) => refusals.get(path));
  const faults = [...obstaclesTo(entry), ...(refusal?.mine === mine ? [refusal.message] : [])];
  const isClash = kind === 'clash';
  function discard(): void {
    applyChanges([discardOf(entry)], { message: `Discarded your change to \`${path}\`.` });
  }
  return (
    <li aria-label={path} className="flex flex-col gap-2">
      {faults.length > 0 && (
        <Callout role="alert" tone="warn" className="wrap-anywhere">
          Not saved. <InlineText text={faults.join(' ')} />
        </Callout>
      )}
      <DiffView title={path} before={shownText(onDisk)} after={shownText(mine)} />
      <div className="flex flex-wrap justify-end gap-2">
        <Button size="sm" onClick={discard}>
          Discard mine
        </Button>
        {(kind === 'edit' || isClash) && (
          <Button
            size="sm"
            variant={isClash ? 'danger' : 'primary'}
            disabled={waitsFor !== undefined}
            onClick={() => saveFiles([entry])}
          >
            {isClash ? 'Overwrite the disk’s' : 'Save'}
          </Button>
        )}
      </div>
    </li>
  );
}
