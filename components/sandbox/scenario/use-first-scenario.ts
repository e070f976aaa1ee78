import { useEffect } from 'react';
import { create } from 'zustand';
import { useSteps } from '@/components/resolve/view-state';
import { useEngineQuery } from '@/components/workspace/engine/use-engine-query';
import { useWorkspace } from '@/components/workspace/store';
import type { SpawnRequest } from '@/lib/model/call';

/** By workspace, host, call and number of files. It outlives a visit to the editor. */
const useDrafted = create<Record<string, string>>(() => ({}));

export function forgetFirstScenarios(): void {
  useDrafted.setState({}, true);
}

/**
 * The scenario that a user starts from; null asks for none. It is drafted once for each call:
 * if it followed the agent's edits, its expectations could never be missed.
 */
export function useFirstScenario(request: SpawnRequest | null): {
  yaml: string | null;
  error: Error | null;
} {
  const workspace = useWorkspace(({ loads, hostId, files }) => `${loads} ${hostId} ${files.size}`);
  const key = `${workspace} ${JSON.stringify(request)}`;
  const drafted = useDrafted((byKey) => byKey[key]);
  const { data, error, isCurrent } = useEngineQuery(
    'firstScenario',
    useSteps(),
    drafted ? null : request,
  );
  const fresh = isCurrent() ? data : null;
  useEffect(() => {
    if (fresh && !drafted) useDrafted.setState({ [key]: fresh });
  }, [key, fresh, drafted]);
  return { yaml: drafted ?? fresh ?? null, error };
}
