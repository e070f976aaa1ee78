'use client';

import { clsx } from 'clsx';
import * as Radix from 'radix-ui/tabs';
import type { ReactNode } from 'react';

export const TAB_CLASS = clsx(
  'flex h-9 items-center gap-1.5 border-y-2 border-transparent px-2.5 text-sm font-medium whitespace-nowrap text-muted -outline-offset-2',
  'hover:text-ink aria-selected:border-b-accent aria-selected:text-ink',
);

interface TabsProps<Value> {
  /** Names the row of tabs for screen readers. */
  label: string;
  tabs: readonly { value: NoInfer<Value>; label: ReactNode }[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
  /** Controls at the right end of the row. */
  actions?: ReactNode;
  className?: string;
  /** The content of the chosen tab. It scrolls when the tabs have a bounded height. */
  children: ReactNode;
}

export function Tabs<Value extends string>({
  label,
  tabs,
  value,
  onChange,
  actions,
  className,
  children,
}: TabsProps<Value>): ReactNode {
  return (
    <Radix.Root
      value={value}
      onValueChange={(chosen) => onChange(chosen as Value)}
      className={clsx('flex min-h-0 min-w-0 flex-col', className)}
    >
      <div className="flex shrink-0 items-center gap-2 border-b px-1.5">
        <Radix.List aria-label={label} className="flex min-w-0 flex-1 overflow-x-auto">
          {tabs.map((tab) => (
            <Radix.Trigger key={tab.value} value={tab.value} className={TAB_CLASS}>
              {tab.label}
            </Radix.Trigger>
          ))}
        </Radix.List>
        {actions}
      </div>
      <Radix.Content value={value} className="min-h-0 flex-1 overflow-auto -outline-offset-2">
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
