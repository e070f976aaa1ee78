import type { LucideIcon } from 'lucide-react';
import { useEffect } from 'react';
import { create } from 'zustand';

interface CommandBase {
  /** Unique, and worded as an action. It ends in an ellipsis when it opens a dialog. */
  title: string;
  icon: LucideIcon;
  danger?: boolean;
}

interface WorkspaceCommand extends CommandBase {
  /** `tree` also lists it in the menu above the file tree. */
  menu?: 'tree';
  run(): void;
}

/** Listed in each file's menu. From the palette, it acts on the open file. */
export interface FileCommand extends CommandBase {
  menu: 'file';
  run(path: string): void;
}

export type Command = WorkspaceCommand | FileCommand;

export const useCommandList = create<{ commands: readonly Command[] }>(() => ({ commands: [] }));

/** Offers commands in the palette while the caller is mounted. Pass a constant or memoised list. */
export function useCommands(offered: readonly Command[]): void {
  useEffect(() => {
    useCommandList.setState(({ commands }) => ({ commands: [...commands, ...offered] }));
    return () =>
      useCommandList.setState(({ commands }) => ({
        commands: commands.filter((command) => !offered.includes(command)),
      }));
  }, [offered]);
}
