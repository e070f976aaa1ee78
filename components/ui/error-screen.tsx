'use client';

import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';
import { EmptyState } from './empty-state';

/** What a route shows when it throws, or when its code fails to download. */
export function ErrorScreen({ error, reset }: { error: Error; reset(): void }): ReactNode {
  return (
    <div role="alert" className="h-full min-h-[60dvh] content-center">
      <EmptyState
        icon={CircleAlert}
        titleAs="h2"
        title="This page could not be shown"
        actions={
          <>
            <Button variant="primary" onClick={reset}>
              Try again
            </Button>
            <Button onClick={() => location.reload()}>Reload</Button>
          </>
        }
      >
        {error.message}
      </EmptyState>
    </div>
  );
}
