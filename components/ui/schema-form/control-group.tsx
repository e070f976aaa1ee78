import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { InlineText } from '../inline-text';
import type { Schema } from './schema';

export function hintOf({ description }: Schema): ReactNode {
  return description && <InlineText text={description} />;
}

interface ControlGroupProps {
  label: string;
  schema: Schema;
  children: ReactNode;
}

/** As `Field`, for a value that takes several controls. */
export function ControlGroup({ label, schema, children }: ControlGroupProps): ReactNode {
  return (
    <fieldset className="flex min-w-0 flex-col gap-1">
      <legend className="mb-1 text-xs font-medium text-muted">{label}</legend>
      {children}
      <p className="text-xs wrap-anywhere text-faint">{hintOf(schema)}</p>
    </fieldset>
  );
}

interface ChipsProps {
  items: readonly string[];
  onRemove(index: number): void;
}

export function Chips({ items, onRemove }: ChipsProps): ReactNode {
  return (
    <ul className="flex flex-wrap gap-1 empty:hidden">
      {items.map((item, index) => (
        <li key={item} className="flex min-w-0 items-center rounded bg-accent-soft pl-2">
          <span className="truncate font-mono text-xs" title={item}>
            {item}
          </span>
          <button
            type="button"
            aria-label={`Remove ${item}`}
            className="grid size-6 shrink-0 place-items-center rounded text-muted hover:text-ink"
            onClick={() => onRemove(index)}
          >
            <X className="size-3" />
          </button>
        </li>
      ))}
    </ul>
  );
}
