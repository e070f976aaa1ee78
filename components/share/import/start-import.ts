import { showDialog } from '@/components/workspace/dialogs';
import type { Picked } from '@/lib/import/source';
import { pickedFromInput } from './picking';
import type { ImportChoices } from './run-import';

export function startImport(picking: Promise<readonly Picked[]>, choices: ImportChoices): void {
  void showDialog(async () => (await import('./progress-dialog')).ProgressDialog, {
    picking,
    choices,
  });
}

/** Opens the browser's own chooser. Call it from a click or a key press. */
export function chooseToImport(what: 'folder' | 'files', choices: ImportChoices = {}): void {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', multiple: true, webkitdirectory: what === 'folder' });
  input.addEventListener('change', () => {
    if (input.files) startImport(Promise.resolve(pickedFromInput(input.files)), choices);
  });
  input.click();
}
