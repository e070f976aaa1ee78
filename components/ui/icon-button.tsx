import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { type ButtonLook, buttonClass } from './button-class';
import { Tooltip } from './tooltip';

interface IconButtonProps extends Omit<ComponentProps<'button'>, 'children'>, ButtonLook {
  icon: LucideIcon;
  /** Its accessible name and its tooltip. */
  label: string;
}

export function IconButton({
  icon: Icon,
  label,
  variant = 'ghost',
  size,
  className,
  ...rest
}: IconButtonProps): ReactNode {
  return (
    <Tooltip content={label}>
      <button
        type="button"
        aria-label={label}
        className={clsx(buttonClass({ variant, size, square: true }), className)}
        {...rest}
      >
        <Icon />
      </button>
    </Tooltip>
  );
}
