import {
  Bot,
  ClipboardPaste,
  FilePlus,
  PencilLine,
  ScrollText,
  ShieldCheck,
  Trash2,
} from 'lucide-react';
import { headsFolder, pathsBeside, pathsUnder } from '@/lib/assist/skill-folder';
import type { Kind } from '@/lib/model/declaration';
import { folderOf } from '@/lib/workspace/paths';
import type { Command } from './commands';
import { showDialog } from './dialogs';
import { removeFile } from './file-changes';
import type { PasteOrigin } from './place-paste';
import { workspaceStore } from './store';

function newDefinition(kind: Kind): void {
  void showDialog(async () => (await import('./file-dialogs/new-definition')).NewDefinitionDialog, {
    kind,
  });
}

function newSettings(): void {
  void showDialog(async () => (await import('./file-dialogs/new-settings')).NewSettingsDialog, {});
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

/** `path` may be a folder's too. */
export function renameFile(path: string): void {
  void showDialog(async () => (await import('./file-dialogs/move')).MoveDialog, { path });
}

export function deleteFolder(folder: string, skillPath?: string): void {
  if (pathsUnder(workspaceStore.getState().files, folder).length === 0) return;
  void showDialog(async () => (await import('./file-dialogs/delete-folder')).DeleteFolderDialog, {
    folder,
    skillPath,
  });
}

/** A skill that has supporting files asks what is to become of them. */
export function deleteFile(path: string): void {
  const { files } = workspaceStore.getState();
  // The tree shows a deleted file until the engine has caught up.
  if (!files.has(path)) return;
  if (headsFolder(files, path) && pathsBeside(files, path).length > 0) {
    deleteFolder(folderOf(path), path);
  } else {
    removeFile(path);
  }
}

export const NEW_COMMANDS = [
  { title: 'New sub-agent…', icon: Bot, run: () => newDefinition('agent') },
  { title: 'New skill…', icon: ScrollText, run: () => newDefinition('skill') },
  { title: 'New settings file…', icon: ShieldCheck, run: newSettings },
  { title: 'New file…', icon: FilePlus, run: newFile },
  { title: 'Paste a definition…', icon: ClipboardPaste, run: () => pasteDefinition() },
] satisfies Command[];

export const FILE_COMMANDS: Command[] = [
  ...NEW_COMMANDS,
  { title: 'Rename or move…', icon: PencilLine, menu: 'file', run: renameFile },
  { title: 'Delete file', icon: Trash2, menu: 'file', danger: true, run: deleteFile },
];
