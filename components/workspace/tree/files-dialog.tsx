import type { ReactNode } from 'react';
import { Dialog } from '@/components/ui/dialog';
import type { DialogControls } from '../dialogs';
import { showInEditor } from '../navigation';
import { CheckedFiles } from './checked-files';

export function FilesDialog({ onClose }: DialogControls): ReactNode {
  function open(path: string): void {
    onClose();
    showInEditor(path);
  }

  return (
    <Dialog title="Open in the editor" size="sm" flush onClose={onClose}>
      <div className="mt-1 h-[65dvh] overflow-hidden rounded-b-xl border-t">
        <CheckedFiles onOpen={open} />
      </div>
    </Dialog>
  );
}
