import { Bot, ClipboardPaste, FilePlus, PencilLine, ScrollText, Trash2 } from 'lucide-react';
import type { Kind } from '@/lib/hosts/reading';
import { applyChanges } from './actions';
import type { Command } from './commands';
import { showDialog } from './dialogs';
import type { PasteOrigin } from './place-paste';

function newDefinition(kind: Kind): void {
  void showDialog(async () => (await import('./file-dialogs/new-definition')).NewDefinitionDialog, {
    kind,
  });
}

function newFile(): void {
  void showDialog(async () => (await import('./file-dialogs/new-file')).NewFileDialog, {});
}

export function pasteDefinition(pasted = '', origin?: PasteOrigin): void {
  void showDialog(async () => (await import('./file-dialogs/paste')).PasteDialog, {
    pasted,
    origin,
  });
}

export function renameFile(path: string): void {
  void showDialog(async () => (await import('./file-dialogs/move')).MoveDialog, { path });
}

export function deleteFile(path: string): void {
  applyChanges([{ path, content: null }], { message: `Deleted \`${path}\`.` });
}

export const NEW_COMMANDS = [
  { title: 'New sub-agent…', icon: Bot, run: () => newDefinition('agent') },
  { title: 'New skill…', icon: ScrollText, run: () => newDefinition('skill') },
  { title: 'New file…', icon: FilePlus, run: newFile },
  { title: 'Paste a definition…', icon: ClipboardPaste, run: () => pasteDefinition() },
] satisfies Command[];

export const FILE_COMMANDS: Command[] = [
  ...NEW_COMMANDS,
  { title: 'Rename or move…', icon: PencilLine, menu: 'file', run: renameFile },
  { title: 'Delete file', icon: Trash2, menu: 'file', danger: true, run: deleteFile },
];
