import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Dialog } from '@/components/ui/dialog';
import { DiffView } from '@/components/ui/diff-view';
import { InlineText } from '@/components/ui/inline-text';
import { Spinner } from '@/components/ui/spinner';
import { usePaged } from '@/components/ui/use-paged';
import type { DialogControls } from '@/components/workspace/dialogs';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import type { FixPreview } from '@/lib/assist/fixes';
import { counted } from '@/lib/util/wording';
import { commitFixes } from '../problems/finding-actions';

export function FixAllDialog({
  path,
  onClose,
}: DialogControls & { path: string | null }): ReactNode {
  const { data: preview, error, isCurrent } = useEngineQuery('previewFixAll', path);
  const [diffs, more] = usePaged(preview?.diffs ?? []);

  function apply(): void {
    if (!preview || !isCurrent()) return;
    onClose();
    commitFixes(preview, `Fixed ${counted(preview.fixCount, 'problem')}.`);
  }

  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!preview?.fixCount} onClick={apply}>
        {preview?.fixCount ? `Fix ${counted(preview.fixCount, 'problem')}` : 'Fix'}
      </Button>
    </>
  );
  return (
    <Dialog
      title={path === null ? 'Fix all in the workspace' : 'Fix all in this file'}
      description="Only the safe fixes, as one step that you can undo. A fix that adds a power, changes a name or a text, or moves a file stays on its own button."
      size="lg"
      footer={footer}
      onClose={onClose}
    >
      <div className="flex flex-col gap-4">
        {error && (
          <Callout tone="danger" role="alert">
            {error.message}
          </Callout>
        )}
        {!preview && !error && <Spinner label="Working out the fixes" />}
        {preview?.fixCount === 0 && (
          <Callout>No fix here is safe to apply without your judgement.</Callout>
        )}
        {diffs.map((diff) => (
          <FixedFile key={diff.from} diff={diff} />
        ))}
        {more}
      </div>
    </Dialog>
  );
}

function FixedFile({
  diff: { from, to, before, after, titles },
}: {
  diff: FixPreview['diffs'][number];
}): ReactNode {
  return (
    <div className="flex flex-col gap-1.5">
      <DiffView
        title={from === to ? from : `${from} → ${to}`}
        before={before ?? ''}
        after={after ?? ''}
        context={2}
      />
      <p className="px-1 text-xs leading-5 text-muted">
        <InlineText text={[...new Set(titles)].join(' · ')} />
      </p>
    </div>
  );
}
