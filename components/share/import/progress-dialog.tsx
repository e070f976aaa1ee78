import { CircleAlert } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Dialog } from '@/components/ui/dialog';
import { InlineText } from '@/components/ui/inline-text';
import type { DialogControls } from '@/components/workspace/dialogs';
import type { Picked } from '@/lib/import/source';
import { counted, formatNumber } from '@/lib/util/wording';
import { ReportDialog } from './report-dialog';
import { type ImportChoices, type ImportOutcome, runImport } from './run-import';

interface ProgressDialogProps extends DialogControls {
  picking: Promise<readonly Picked[]>;
  choices: ImportChoices;
}

type Stage =
  | { type: 'reading'; done?: number; total?: number }
  | { type: 'failed'; message: string }
  | { type: 'done'; outcome: ImportOutcome };

/** Runs an import for as long as it is open, then gives way to the report. */
export function ProgressDialog({ picking, onClose, ...first }: ProgressDialogProps): ReactNode {
  const [choices, setChoices] = useState(first.choices);
  const [stage, setStage] = useState<Stage>({ type: 'reading' });

  useEffect(() => {
    const running = new AbortController();
    const { signal } = running;
    setStage({ type: 'reading' });
    runImport(picking, choices, {
      signal,
      onProgress: (done, total) => setStage({ type: 'reading', done, total }),
    }).then(
      (outcome) => setStage({ type: 'done', outcome }),
      ({ message }: Error) => signal.aborted || setStage({ type: 'failed', message }),
    );
    return () => running.abort();
  }, [picking, choices]);

  if (stage.type === 'done') {
    const { outcome } = stage;
    const destination = outcome.fileCount > 0 ? 'project' : outcome.destination;
    const takeSources = (): void => setChoices({ destination, withSources: true });
    return <ReportDialog outcome={outcome} onTakeSources={takeSources} onClose={onClose} />;
  }

  if (stage.type === 'failed') {
    const retry = <Button onClick={() => setChoices({ ...choices })}>Try again</Button>;
    return (
      <Dialog title="Nothing was imported" footer={retry} onClose={onClose}>
        <Callout role="alert" tone="danger" icon={CircleAlert}>
          <InlineText text={stage.message} />
        </Callout>
      </Dialog>
    );
  }

  const { done, total } = stage;
  return (
    <Dialog title="Importing" footer={<Button onClick={onClose}>Cancel</Button>} onClose={onClose}>
      <progress
        aria-label="Files read"
        className="mb-2 block h-1.5 w-full appearance-none overflow-hidden rounded-full bg-hover [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-hover [&::-webkit-progress-value]:bg-accent"
        value={done ?? 0}
        max={total}
      />
      <p className="text-muted tabular-nums">
        {total
          ? `Read ${formatNumber(done ?? 0)} of ${counted(total, 'file')}`
          : 'Looking for definitions'}
      </p>
    </Dialog>
  );
}
