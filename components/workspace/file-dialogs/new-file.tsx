import { type ReactNode, useState } from 'react';
import { FormDialog } from '@/components/ui/form-dialog';
import { faultOfNewPath } from '@/lib/assist/new-path';
import { textFile } from '@/lib/workspace/files';
import { applyChanges } from '../actions';
import type { DialogControls } from '../dialogs';
import { showInEditor } from '../navigation';
import { useWorkspace } from '../store';
import { PathField } from './path-field';

export function NewFileDialog({ onClose }: DialogControls): ReactNode {
  const files = useWorkspace((page) => page.files);
  const [typed, setTyped] = useState('');
  const path = typed.trim();
  const fault = faultOfNewPath(files, path);

  function create(): void {
    applyChanges([{ path, content: textFile('') }]);
    showInEditor(path, { start: 0, end: 0 });
  }

  return (
    <FormDialog
      title="New file"
      description="An instruction file, a skill’s supporting file, or a source file for the sandbox."
      size="sm"
      submitLabel="Create"
      canSubmit={fault === null}
      onSubmit={create}
      onClose={onClose}
    >
      <PathField value={typed} fault={fault} onChange={setTyped} />
    </FormDialog>
  );
}
