import { useMemo } from 'react';
import { toast } from '@/components/ui/toast';
import { setScenario } from '@/components/workspace/actions';
import { useWorkspace, workspaceStore } from '@/components/workspace/store';
import { choiceIn, type SandboxChoice, scenarioWith } from '@/lib/workspace/sandbox-choice';

export function useChoice(): SandboxChoice {
  const scenario = useWorkspace((session) => session.scenario);
  const hostId = useWorkspace((session) => session.hostId);
  return useMemo(() => choiceIn(scenario, hostId), [scenario, hostId]);
}

export function choose(change: Partial<SandboxChoice>): void {
  const { scenario, hostId } = workspaceStore.getState();
  setScenario(scenarioWith({ ...choiceIn(scenario, hostId), ...change }, hostId));
}

/** Shows another scenario, and offers to bring back the one that it replaces. */
export function replaceScenario(yaml: string | null, message: string): void {
  const { scenario, hostId, loads } = workspaceStore.getState();
  const previous = choiceIn(scenario, hostId).yaml;
  choose({ driver: 'scenario', yaml });
  function undo(): void {
    if (workspaceStore.getState().loads === loads) choose({ yaml: previous });
  }
  toast(message, previous === null ? {} : { action: { label: 'Undo', run: undo } });
}
