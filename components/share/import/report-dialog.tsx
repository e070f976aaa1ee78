import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Dialog } from '@/components/ui/dialog';
import { PathGroups } from '@/components/ui/path-list';
import { stepHistory } from '@/components/workspace/actions';
import type { DialogControls } from '@/components/workspace/dialogs';
import { hostOf, useWorkspace } from '@/components/workspace/store';
import { counted } from '@/lib/util/wording';
import { FirstCheck } from './first-check';
import { omittedGroups, takenGroups } from './report-groups';
import type { ImportOutcome } from './run-import';

const PLACES: Record<ImportOutcome['destination'], string> = {
  new: 'a new workspace',
  project: "this workspace's project",
  home: "this workspace's home folder",
};

interface ReportDialogProps extends DialogControls {
  outcome: ImportOutcome;
  onTakeSources(): void;
}

export function ReportDialog({ outcome, onTakeSources, onClose }: ReportDialogProps): ReactNode {
  const { fileCount, destination, installed, replaced, omitted } = outcome;
  const hostName = useWorkspace((page) => hostOf(page).name);
  const isEmpty = fileCount === 0;

  function undo(): void {
    stepHistory('undo');
    onClose();
  }

  const footer = (
    <>
      {omitted.some(({ kind }) => kind === 'source') && (
        <Button className="mr-auto" onClick={onTakeSources}>
          Take the other files too
        </Button>
      )}
      <Button variant="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  const placed =
    installed > 0
      ? ` ${counted(installed, 'file')} lay in no host's folder, and went where it looks.`
      : '';

  return (
    <Dialog
      title={isEmpty ? 'No definitions found' : `Imported ${counted(fileCount, 'file')}`}
      description={
        isEmpty
          ? "Nothing there is in a host's folder or looks like a sub-agent or a skill. Your workspace is as it was."
          : `Into ${PLACES[destination]}, for ${hostName}.${placed}`
      }
      footer={footer}
      onClose={onClose}
    >
      <div className="flex flex-col gap-4">
        {replaced > 0 && (
          <Callout
            tone="warn"
            actions={
              <Button size="sm" icon={Undo2} onClick={undo}>
                Undo the import
              </Button>
            }
          >
            It replaced {counted(replaced, 'file')} with the same path.
          </Callout>
        )}
        {!isEmpty && <FirstCheck onOpen={onClose} />}
        <PathGroups title="Taken" groups={takenGroups(outcome)} />
        <PathGroups title="Not taken" groups={omittedGroups(outcome)} />
      </div>
    </Dialog>
  );
}
