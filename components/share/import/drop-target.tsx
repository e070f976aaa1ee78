import { FolderDown } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { pickedFromDrop } from './picking';
import type { ImportChoices } from './run-import';
import { startImport } from './start-import';

let dropChoices: ImportChoices = {};

/** While the import dialog is open, a drop follows what is chosen there. */
export function setDropChoices(choices: ImportChoices): void {
  dropChoices = choices;
}

/** Makes the whole window take dropped folders, zips and files. */
export function DropTarget(): ReactNode {
  const [isOver, setOver] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    let depth = 0;

    function listen(type: `drag${string}` | 'drop', change: number | null): void {
      function onDrag(event: Event): void {
        const { dataTransfer } = event as DragEvent;
        if (!dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.stopPropagation();
        depth = change === null ? 0 : Math.max(depth + change, 0);
        setOver(depth > 0);
        if (type === 'drop') startImport(pickedFromDrop(dataTransfer.items), dropChoices);
      }
      // In the capture phase, because an editor would take the drop for itself.
      addEventListener(type, onDrag, { capture: true, signal: listening.signal });
    }

    listen('dragenter', 1);
    listen('dragleave', -1);
    listen('dragover', 0);
    listen('drop', null);
    return () => listening.abort();
  }, []);

  if (!isOver) return null;
  return (
    <div className="pointer-events-none fixed inset-2 z-50 flex flex-col items-center justify-center gap-1 rounded-xl border-2 border-dashed border-accent bg-accent-soft/95 text-center">
      <FolderDown className="size-8! text-accent" />
      <p className="text-base font-semibold">Drop a folder, a zip or files</p>
      <p className="text-muted">They are read in this browser. Nothing is uploaded.</p>
    </div>
  );
}
