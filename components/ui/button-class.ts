import { clsx } from 'clsx';

const VARIANTS = {
  primary: 'bg-accent text-on-accent hover:bg-accent-hover',
  secondary: 'border border-line-strong bg-raised text-ink hover:bg-hover',
  ghost:
    'text-muted hover:bg-hover hover:text-ink aria-expanded:bg-hover aria-pressed:bg-accent-soft aria-pressed:text-accent',
  danger: 'border border-danger/40 bg-danger-soft text-danger hover:border-danger',
};

const SIZES = {
  sm: { box: 'h-6 gap-1 text-xs [&_svg]:size-3.5', wide: 'px-2', square: 'w-6' },
  md: { box: 'h-8 gap-1.5 text-sm', wide: 'px-3', square: 'w-8' },
  lg: { box: 'h-10 gap-2 text-[0.9375rem]', wide: 'px-4', square: 'w-10' },
};

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
}

export function buttonClass({
  variant = 'secondary',
  size = 'md',
  square = false,
}: ButtonLook & { square?: boolean } = {}): string {
  return clsx(
    'inline-flex shrink-0 items-center justify-center rounded-md font-medium whitespace-nowrap',
    'transition-colors disabled:pointer-events-none disabled:opacity-50',
    VARIANTS[variant],
    SIZES[size].box,
    square ? SIZES[size].square : SIZES[size].wide,
  );
}
