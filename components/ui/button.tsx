import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { type ButtonLook, buttonClass } from './button-class';

export interface ButtonProps extends ComponentProps<'button'>, ButtonLook {
  icon?: LucideIcon;
}

export function Button({
  variant,
  size,
  icon: Icon,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button type="button" className={clsx(buttonClass({ variant, size }), className)} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}

type ButtonLinkProps = ComponentProps<typeof Link> & ButtonLook;

/** Never prefetches, so that a light page does not download the playground. */
export function ButtonLink({ variant, size, className, ...rest }: ButtonLinkProps): ReactNode {
  return (
    <Link prefetch={false} className={clsx(buttonClass({ variant, size }), className)} {...rest} />
  );
}
