import { clsx } from 'clsx';
import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from '@/components/ui/button-class';
import { FileMenu, FolderMenu } from '../file-menu';
import type { Row } from './rows';

interface RowMenuProps {
  row: Row;
  open: boolean;
  onOpenChange(isOpen: boolean): void;
}

export function RowMenu({ row, ...state }: RowMenuProps): ReactNode {
  const Menu = row.type === 'file' ? FileMenu : FolderMenu;
  return (
    // biome-ignore lint/a11y: it only keeps the menu's events from reaching the tree
    <span
      className="flex"
      onClick={(event) => event.stopPropagation()}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <Menu path={row.path} {...state}>
        <button
          type="button"
          tabIndex={-1}
          aria-label={`Actions for ${row.path}`}
          className={clsx(
            buttonClass({ variant: 'ghost', size: 'sm', square: true }),
            'max-w-0 overflow-hidden group-hover/row:max-w-6 aria-expanded:max-w-6 pointer-coarse:max-w-6',
          )}
          // A menu that closes hands the focus to its button, but the keys belong to the tree.
          onFocus={({ currentTarget }) =>
            currentTarget.closest<HTMLElement>('[role=tree]')?.focus()
          }
        >
          <Ellipsis />
        </button>
      </Menu>
    </span>
  );
}
