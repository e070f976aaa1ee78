import { Command } from 'cmdk';
import type { ReactNode } from 'react';
import { Dialog } from './dialog';
import { CONTROL_CLASS } from './input';

interface PickerDialogProps {
  title: string;
  /** Names the text field. */
  label: string;
  placeholder: string;
  query: string;
  onQueryChange(query: string): void;
  /** Shown when there is nothing to pick. */
  status: ReactNode;
  onClose(): void;
  /** cmdk items, already filtered by the query. */
  children: ReactNode;
}

/** A text field above a list that the arrow keys move through. */
export function PickerDialog({
  title,
  label,
  placeholder,
  query,
  onQueryChange,
  status,
  onClose,
  children,
}: PickerDialogProps): ReactNode {
  return (
    <Dialog title={title} flush onClose={onClose}>
      <Command label={label} shouldFilter={false} vimBindings={false} loop>
        <div className="px-4 py-1">
          <Command.Input
            value={query}
            onValueChange={onQueryChange}
            placeholder={placeholder}
            className={`${CONTROL_CLASS} h-9 w-full px-3`}
          />
        </div>
        {status && (
          <div role="status" className="space-y-3 px-4 pt-8 pb-4 text-center text-muted">
            {status}
          </div>
        )}
        <Command.List className="max-h-[55dvh] scroll-py-8 overflow-y-auto p-2">
          {children}
        </Command.List>
      </Command>
    </Dialog>
  );
}
