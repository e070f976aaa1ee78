import { WandSparkles } from 'lucide-react';
import type { Command } from '@/components/workspace/commands';
import { showDialog } from '@/components/workspace/dialogs';

/** With no path, here and below, it acts on the whole workspace. */
export function openFixAll(path: string | null = null): void {
  void showDialog(async () => (await import('./dialogs/fix-all')).FixAllDialog, { path });
}

export function openConvert(_path: string | null = null): void {}

export const EDITOR_COMMANDS: Command[] = [
  { title: 'Fix all in this file…', icon: WandSparkles, menu: 'file', run: openFixAll },
  { title: 'Fix all in the workspace…', icon: WandSparkles, menu: 'tree', run: () => openFixAll() },
];
