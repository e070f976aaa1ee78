import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { CONTROL_CLASS } from './input';

interface SelectProps<Value>
  extends Omit<ComponentProps<'select'>, 'value' | 'onChange' | 'children'> {
  value: Value;
  options: readonly { value: Value; label: string; disabled?: boolean }[];
  onChange(value: NoInfer<Value>): void;
}

/** The browser's own list, which a phone shows as its picker. Name it with `Field` or `aria-label`. */
export function Select<Value extends string>({
  options,
  onChange,
  className,
  ...rest
}: SelectProps<Value>): ReactNode {
  return (
    <span className={clsx('relative inline-flex min-w-0 items-center', className)}>
      <select
        className={clsx(
          CONTROL_CLASS,
          'h-8 w-full cursor-pointer appearance-none truncate pr-7 pl-2.5',
        )}
        onChange={(event) => onChange(event.target.value as Value)}
        {...rest}
      >
        {options.map(({ value, label, disabled }) => (
          <option key={value} value={value} disabled={disabled}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown className="pointer-events-none absolute right-2 size-3.5 text-faint" />
    </span>
  );
}
