import { clsx } from 'clsx';
import { Info, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { TONE_FILL, TONE_TEXT, type Tone } from './badge';

interface CalloutProps {
  tone?: Tone;
  icon?: LucideIcon;
  role?: 'alert' | 'status';
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Callout({
  tone = 'neutral',
  icon: Icon = Info,
  role,
  actions,
  className,
  children,
}: CalloutProps): ReactNode {
  return (
    <div
      role={role}
      className={clsx('flex gap-2 rounded-lg px-3 py-2.5 text-sm', TONE_FILL[tone], className)}
    >
      <Icon className={clsx('mt-0.5', TONE_TEXT[tone])} />
      <div className="min-w-0 flex-1">
        {children}
        {actions && <div className="mt-2 flex flex-wrap gap-2">{actions}</div>}
      </div>
    </div>
  );
}
