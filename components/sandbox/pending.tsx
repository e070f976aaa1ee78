import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Spinner } from '@/components/ui/spinner';
import { retryEngine } from '@/components/workspace/engine/client';

/** What a pane shows until the engine has answered. */
export function Pending({ label, error }: { label: string; error: Error | null }): ReactNode {
  if (!error) return <Spinner label={label} />;
  return (
    <EmptyState
      icon={CircleAlert}
      title="The dry run could not be made"
      actions={<Button onClick={retryEngine}>Try again</Button>}
    >
      <span className="wrap-anywhere">{error.message}</span>
    </EmptyState>
  );
}
