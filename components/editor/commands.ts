import { ArrowLeftRight, WandSparkles } from 'lucide-react';
import type { Command } from '@/components/workspace/commands';
import { showDialog } from '@/components/workspace/dialogs';
import { callEngine } from '@/components/workspace/engine/client';
import { workspaceStore } from '@/components/workspace/store';

/** With no path, here and below, it acts on the whole workspace. */
export function openFixAll(path: string | null = null): void {
  void showDialog(async () => (await import('./dialogs/fix-all')).FixAllDialog, { path });
}

export async function openConvert(path: string | null = null): Promise<void> {
  const about = path ?? workspaceStore.getState().openPath ?? '';
  const report = await callEngine('fileReport', about).catch(() => null);
  const ownerId = report?.owner?.id ?? null;
  await showDialog(async () => (await import('./dialogs/convert')).ConvertDialog, {
    path,
    ownerId,
  });
}

export const EDITOR_COMMANDS: Command[] = [
  { title: 'Fix all in this file…', icon: WandSparkles, menu: 'file', run: openFixAll },
  { title: 'Fix all in the workspace…', icon: WandSparkles, menu: 'tree', run: () => openFixAll() },
  { title: 'Convert this file…', icon: ArrowLeftRight, menu: 'file', run: openConvert },
  { title: 'Convert the workspace…', icon: ArrowLeftRight, menu: 'tree', run: () => openConvert() },
];
