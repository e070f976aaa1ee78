import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  icon: LucideIcon;
  title: ReactNode;
  titleAs?: 'p' | 'h1' | 'h2';
  actions?: ReactNode;
  /** A sentence on why it is empty and what to do. */
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon,
  title,
  titleAs: Title = 'p',
  actions,
  children,
}: EmptyStateProps): ReactNode {
  return (
    <div className="flex min-h-full flex-col items-center justify-center gap-1 p-6 text-center text-sm">
      <span className="mb-2 rounded-lg border bg-panel p-2 text-faint">
        <Icon className="size-5" />
      </span>
      <Title className="font-semibold">{title}</Title>
      {children && <div className="max-w-sm text-pretty text-muted">{children}</div>}
      {actions && <div className="mt-3 flex flex-wrap justify-center gap-2">{actions}</div>}
    </div>
  );
}
