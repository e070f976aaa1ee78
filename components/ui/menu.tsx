'use client';

import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import * as Radix from 'radix-ui/dropdown-menu';
import type { ReactElement, ReactNode } from 'react';

interface MenuProps extends Pick<Radix.DropdownMenuProps, 'open' | 'onOpenChange'> {
  /** A `Button` or an `IconButton`. */
  trigger: ReactElement;
  align?: 'start' | 'end';
  children: ReactNode;
}

export function Menu({ trigger, align = 'start', children, ...state }: MenuProps): ReactNode {
  return (
    <Radix.Root modal={false} {...state}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          align={align}
          sideOffset={4}
          collisionPadding={8}
          className="z-50 max-h-(--radix-dropdown-menu-content-available-height) max-w-[calc(100vw-1rem)] min-w-48 overflow-y-auto rounded-lg border bg-raised p-1 text-sm shadow-pop outline-none"
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface MenuItemProps {
  icon?: LucideIcon;
  /** A shortcut or a count, set at the right. */
  hint?: ReactNode;
  danger?: boolean;
  disabled?: boolean;
  onSelect(): void;
  children: ReactNode;
}

export function MenuItem({
  icon: Icon,
  hint,
  danger,
  disabled,
  onSelect,
  children,
}: MenuItemProps): ReactNode {
  return (
    <Radix.Item
      disabled={disabled}
      // Once the menu has handed focus back, so that a dialog opened here returns it there too.
      onSelect={() => setTimeout(() => setTimeout(onSelect))}
      className={clsx(
        'flex min-h-8 cursor-pointer items-center gap-2 rounded-md px-2 py-1 outline-none select-none',
        'data-disabled:opacity-50 data-highlighted:bg-accent-soft',
        danger && 'text-danger',
      )}
    >
      {Icon && <Icon className={clsx(!danger && 'text-faint')} />}
      <span className="min-w-0 flex-1 truncate">{children}</span>
      {hint && <span className="pl-4 text-xs text-faint">{hint}</span>}
    </Radix.Item>
  );
}

export function MenuLabel({ children }: { children: ReactNode }): ReactNode {
  return <Radix.Label className="eyebrow px-2 pt-2 pb-1">{children}</Radix.Label>;
}
