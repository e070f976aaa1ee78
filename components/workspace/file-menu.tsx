import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Menu, MenuItem } from '@/components/ui/menu';
import { useCommandList } from './commands';

interface FileMenuProps extends Pick<ComponentProps<typeof Menu>, 'open' | 'onOpenChange'> {
  path: string;
  /** The button that opens it. */
  children: ReactElement;
}

export function FileMenu({ path, children, ...state }: FileMenuProps): ReactNode {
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
