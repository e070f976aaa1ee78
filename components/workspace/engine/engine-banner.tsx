import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { retryEngine, useEngineHealth } from './client';

export function EngineBanner(): ReactNode {
  const failure = useEngineHealth((health) => health.failure);
  if (failure === null) return null;
  return (
    <div role="alert" className="flex items-center gap-2 border-b bg-danger-soft px-3 py-1.5">
      <CircleAlert className="text-danger" />
      <p className="flex-1">{failure} Your files are safe, but they are not being checked.</p>
      <Button size="sm" onClick={retryEngine}>
        Try again
      </Button>
    </div>
  );
}
