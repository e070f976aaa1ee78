import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { TONE_TEXT, type Tone } from '@/components/ui/badge';
import { InlineText } from '@/components/ui/inline-text';

interface HeadlineProps {
  title: string;
  icon?: LucideIcon;
  tone?: Tone;
  actions?: ReactNode;
  children?: ReactNode;
}

/** The answer, above its details. */
export function Headline({
  title,
  icon: Icon,
  tone = 'neutral',
  actions,
  children,
}: HeadlineProps): ReactNode {
  return (
    <div className="flex shrink-0 flex-col gap-1.5 px-4 pt-4 pb-2 wrap-anywhere text-muted">
      <div className="flex flex-wrap items-start justify-between gap-2">
        <h2
          aria-live="polite"
          className="flex min-w-0 flex-1 basis-64 gap-2 text-base font-semibold text-ink"
        >
          {Icon && <Icon className={clsx('mt-1', TONE_TEXT[tone])} />}
          <span>
            <InlineText text={title} />
          </span>
        </h2>
        {actions}
      </div>
      {children}
    </div>
  );
}
