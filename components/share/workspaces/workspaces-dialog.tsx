import { CircleAlert, FolderClosed, Plus, Undo2 } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { openDraft } from '@/components/drafts/open-draft';
import { Button } from '@/components/ui/button';
import { Callout } from '@/components/ui/callout';
import { Dialog } from '@/components/ui/dialog';
import { EmptyState } from '@/components/ui/empty-state';
import { Spinner } from '@/components/ui/spinner';
import { toast } from '@/components/ui/toast';
import type { DialogControls } from '@/components/workspace/dialogs';
import { type DraftRecord, listDrafts } from '@/lib/drafts/database';
import { describeStorageError } from '@/lib/drafts/open-draft';
import { openNew, openStored, starterDraft } from '../arrival/arrive';
import { deleteWorkspace, duplicateWorkspace, renameWorkspace } from './operations';
import { WorkspaceRow } from './workspace-row';

interface Deletion {
  id: string;
  name: string;
  restore(): Promise<void>;
}

export function WorkspacesDialog({ onClose }: DialogControls): ReactNode {
  const [records, setRecords] = useState<DraftRecord[]>();
  const [deletions, setDeletions] = useState<readonly Deletion[]>([]);
  const [failure, setFailure] = useState('');
  const [busyIds] = useState(() => new Set<string>());

  const thenList = useCallback(async (operation: Promise<unknown>): Promise<void> => {
    try {
      await operation;
      setRecords(await listDrafts());
      setFailure('');
    } catch (error) {
      setFailure(describeStorageError(error));
    }
  }, []);
  useEffect(() => void thenList(openDraft.whenSaved()), [thenList]);

  /** A row is out of date until its operation ends, so a second press on it is dropped. */
  async function once(id: string, operation: () => Promise<unknown>): Promise<void> {
    if (busyIds.has(id)) return;
    busyIds.add(id);
    await thenList(operation());
    busyIds.delete(id);
  }

  async function remove({ id, name }: DraftRecord): Promise<void> {
    const restore = await deleteWorkspace(id);
    setDeletions((earlier) => [...earlier, { id, name, restore }]);
  }

  async function undo(deletion: Deletion): Promise<void> {
    await deletion.restore();
    setDeletions((all) => all.filter((other) => other !== deletion));
  }

  function close(): void {
    onClose();
    for (const { name, restore } of deletions) {
      toast(`Deleted \`${name}\`.`, { action: { label: 'Undo', run: restore } });
    }
  }

  function closeAnd(open: () => Promise<void>): void {
    close();
    void open();
  }

  return (
    <Dialog
      title="Workspaces"
      description="Saved in this browser as you type, and nowhere else."
      footer={
        <Button icon={Plus} onClick={() => closeAnd(() => openNew(starterDraft()))}>
          New workspace
        </Button>
      }
      onClose={close}
    >
      <div className="flex flex-col gap-2">
        {failure && (
          <Callout role="alert" tone="danger" icon={CircleAlert}>
            {failure}
          </Callout>
        )}
        {deletions.map((deletion) => (
          <p
            key={deletion.id}
            role="status"
            className="flex items-center gap-2 rounded-lg bg-hover py-1.5 pr-1.5 pl-3"
          >
            <span className="flex-1 truncate">Deleted “{deletion.name}”.</span>
            <Button
              autoFocus
              size="sm"
              icon={Undo2}
              onClick={() => once(deletion.id, () => undo(deletion))}
            >
              Undo
            </Button>
          </p>
        ))}
        {!records && !failure && <Spinner label="Reading the list" />}
        {records?.length === 0 && (
          <EmptyState icon={FolderClosed} title="No workspaces yet">
            Change any file, and it is saved here.
          </EmptyState>
        )}
        {Boolean(records?.length) && (
          <ul aria-label="Workspaces" className="divide-y rounded-lg border">
            {records?.map((record) => (
              <WorkspaceRow
                key={record.id}
                record={record}
                onOpen={() => closeAnd(() => openStored(record.id))}
                onRename={(name) => thenList(renameWorkspace(record.id, name))}
                onDuplicate={() => once(record.id, () => duplicateWorkspace(record.id))}
                onDelete={() => once(record.id, () => remove(record))}
              />
            ))}
          </ul>
        )}
      </div>
    </Dialog>
  );
}
