import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

interface ToggleProps extends Omit<ComponentProps<'input'>, 'onChange' | 'type'> {
  checked: boolean;
  onChange(checked: boolean): void;
  /** The label. Without one, pass `aria-label`. */
  children?: ReactNode;
}

function Toggle({
  look,
  onChange,
  className,
  children,
  ...rest
}: ToggleProps & { look: string }): ReactNode {
  return (
    <label
      className={clsx(
        'inline-flex min-h-6 cursor-pointer items-center gap-2 text-sm has-disabled:opacity-50',
        className,
      )}
    >
      <input
        type="checkbox"
        className={clsx('shrink-0 cursor-pointer', look)}
        onChange={(event) => onChange(event.target.checked)}
        {...rest}
      />
      {children}
    </label>
  );
}

export function Checkbox(props: ToggleProps): ReactNode {
  return <Toggle look="size-4 accent-accent" {...props} />;
}

const SWITCH_LOOK = clsx(
  'h-4 w-7 appearance-none rounded-full bg-faint p-0.5 transition-colors checked:bg-accent',
  'before:block before:size-3 before:rounded-full before:bg-canvas before:transition-transform checked:before:translate-x-3',
);

export function Switch(props: ToggleProps): ReactNode {
  return <Toggle role="switch" look={SWITCH_LOOK} {...props} />;
}
