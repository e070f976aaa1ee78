import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { retryEngine, useEngineHealth } from './client';

export function ErrorBanner({
  message,
  children,
}: {
  message: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div role="alert" className="flex items-center gap-2 border-b bg-danger-soft px-3 py-1.5">
      <CircleAlert className="text-danger" />
      <p className="min-w-0 flex-1 wrap-anywhere">{message}</p>
      {children}
    </div>
  );
}

export function EngineBanner(): ReactNode {
  const failure = useEngineHealth((health) => health.failure);
  if (failure === null) return null;
  return (
    <ErrorBanner message={`${failure} Your files are safe, but they are not being checked.`}>
      <Button size="sm" onClick={retryEngine}>
        Try again
      </Button>
    </ErrorBanner>
  );
}
