import { clsx } from 'clsx';
import { CircleX, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Severity } from '@/lib/check/finding';
import { TONE_TEXT, type Tone } from './badge';

export const SEVERITY_LOOKS: Record<Severity, { label: string; tone: Tone; icon: LucideIcon }> = {
  error: { label: 'Error', tone: 'danger', icon: CircleX },
  warning: { label: 'Warning', tone: 'warn', icon: TriangleAlert },
  note: { label: 'Note', tone: 'info', icon: Info },
};

export function SeverityIcon({
  severity,
  className,
}: {
  severity: Severity;
  className?: string;
}): ReactNode {
  const { label, tone, icon: Icon } = SEVERITY_LOOKS[severity];
  return <Icon role="img" aria-label={label} className={clsx(TONE_TEXT[tone], className)} />;
}
