import { clsx } from 'clsx';
import { Ban, CircleCheck, CirclePause, Layers2, type LucideIcon, Merge } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Status } from '@/lib/model/definition';
import { Badge, TONE_TEXT, type Tone } from './badge';

/** A merged definition counts as shadowed, though its fields live on. */
type Shown = Status | 'merged';

export const STATUS_LOOKS: Record<Shown, { label: string; tone: Tone; icon: LucideIcon }> = {
  active: { label: 'Active', tone: 'ok', icon: CircleCheck },
  shadowed: { label: 'Shadowed', tone: 'warn', icon: Layers2 },
  merged: { label: 'Merged', tone: 'info', icon: Merge },
  skipped: { label: 'Skipped', tone: 'danger', icon: Ban },
  disabled: { label: 'Disabled', tone: 'neutral', icon: CirclePause },
};

interface StatusProps {
  status: Shown;
  className?: string;
}

export function StatusBadge({ status, className }: StatusProps): ReactNode {
  const { label, tone, icon } = STATUS_LOOKS[status];
  return (
    <Badge tone={tone} icon={icon} className={className}>
      {label}
    </Badge>
  );
}

/** For rows with no room for the word; screen readers and the pointer still get it. */
export function StatusIcon({ status, className }: StatusProps): ReactNode {
  const { label, tone, icon: Icon } = STATUS_LOOKS[status];
  return (
    <Icon role="img" aria-label={label} className={clsx(TONE_TEXT[tone], className)}>
      <title>{label}</title>
    </Icon>
  );
}
