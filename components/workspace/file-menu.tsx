import { PencilLine, Trash2 } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Menu, MenuItem } from '@/components/ui/menu';
import { useCommandList } from './commands';
import { deleteFolder, renameFile } from './file-commands';

interface PathMenuProps extends Pick<ComponentProps<typeof Menu>, 'open' | 'onOpenChange'> {
  path: string;
  /** The button that opens it. */
  children: ReactElement;
}

export function FileMenu({ path, children, ...state }: PathMenuProps): ReactNode {
  const commands = useCommandList((list) => list.commands);
  const harmlessFirst = commands.toSorted(
    (left, right) => Number(left.danger ?? 0) - Number(right.danger ?? 0),
  );
  return (
    <Menu trigger={children} align="end" {...state}>
      {harmlessFirst.map(
        (command) =>
          command.menu === 'file' && (
            <MenuItem
              key={command.title}
              icon={command.icon}
              danger={command.danger}
              onSelect={() => command.run(path)}
            >
              {command.title}
            </MenuItem>
          ),
      )}
    </Menu>
  );
}

export function FolderMenu({ path, children, ...state }: PathMenuProps): ReactNode {
  return (
    <Menu trigger={children} align="end" {...state}>
      <MenuItem icon={PencilLine} onSelect={() => renameFile(path)}>
        Rename or move folder…
      </MenuItem>
      <MenuItem icon={Trash2} danger onSelect={() => deleteFolder(path)}>
        Delete folder…
      </MenuItem>
    </Menu>
  );
}
