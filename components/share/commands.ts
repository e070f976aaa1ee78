import { Download, FolderClosed, FolderOpen, FolderPlus, Import, Link, Share2 } from 'lucide-react';
import type { Command } from '@/components/workspace/commands';
import { showDialog } from '@/components/workspace/dialogs';
import { downloadFile } from '@/components/workspace/downloads';
import { withDownloaded } from '@/components/workspace/with-downloaded';
import { loadArrival } from './arrival/use-arrival';
import { chooseToImport } from './import/start-import';

export function share(): void {
  void showDialog(async () => (await import('./link/share-dialog')).ShareDialog, {});
}

export function openFolder(): void {
  chooseToImport('folder');
}

export const WORKSPACE_COMMANDS = [
  {
    title: 'Workspaces…',
    icon: FolderClosed,
    run: () =>
      showDialog(async () => (await import('./workspaces/workspaces-dialog')).WorkspacesDialog, {}),
  },
  {
    title: 'New workspace',
    icon: FolderPlus,
    run: () => withDownloaded(loadArrival, ({ openNew, starterDraft }) => openNew(starterDraft())),
  },
  { title: 'Open folder…', icon: FolderOpen, run: openFolder },
  {
    title: 'Open a link…',
    icon: Link,
    run: () => showDialog(async () => (await import('./link/open-link-dialog')).OpenLinkDialog, {}),
  },
  {
    title: 'Import…',
    icon: Import,
    menu: 'tree',
    run: () => showDialog(async () => (await import('./import/import-dialog')).ImportDialog, {}),
  },
  {
    title: 'Export…',
    icon: Download,
    menu: 'tree',
    run: () => showDialog(async () => (await import('./export/export-dialog')).ExportDialog, {}),
  },
] satisfies Command[];

export const SHARE_COMMANDS: Command[] = [
  { title: 'Share…', icon: Share2, run: share },
  ...WORKSPACE_COMMANDS,
  { title: 'Download file', icon: Download, menu: 'file', run: downloadFile },
];
