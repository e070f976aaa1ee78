import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { setOptions } from '@/components/workspace/actions';
import { EngineStopped } from '@/components/workspace/engine/connection';
import { ErrorBanner } from '@/components/workspace/engine/engine-banner';
import { optionsOf, useWorkspace } from '@/components/workspace/store';

/** Why a running engine gave no answer. The usual cause is an option that came in with a link. */
export function QueryFailure({ error }: { error: Error | null }): ReactNode {
  const hasOptions = useWorkspace((page) => Object.keys(optionsOf(page)).length > 0);
  if (error === null || error instanceof EngineStopped) return null;
  return (
    <ErrorBanner message={`The files could not be checked. ${error.message}`}>
      {hasOptions && (
        <Button size="sm" onClick={() => setOptions({})}>
          Reset the host’s options
        </Button>
      )}
    </ErrorBanner>
  );
}
