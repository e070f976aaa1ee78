import { FileQuestion } from 'lucide-react';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { SiteHeader } from '@/components/ui/site-header';

export const metadata: Metadata = { title: 'Page not found' };

export default function NotFound(): ReactNode {
  return (
    <div className="flex h-dvh flex-col">
      <SiteHeader />
      <main id="main" className="flex-1">
        <EmptyState
          icon={FileQuestion}
          titleAs="h1"
          title="No page answers to this address"
          actions={
            <>
              <ButtonLink href="/editor/" variant="primary">
                Open the editor
              </ButtonLink>
              <ButtonLink href="/docs/">Read the docs</ButtonLink>
            </>
          }
        >
          The link may be cut off, or the page may have moved.
        </EmptyState>
      </main>
    </div>
  );
}
