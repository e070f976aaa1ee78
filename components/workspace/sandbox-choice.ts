import { useMemo } from 'react';
import { textFile } from '@/lib/workspace/files';
import { SCENARIO } from '@/lib/workspace/history/steps';
import { choiceIn, type SandboxChoice, scenarioWith } from '@/lib/workspace/sandbox-choice';
import { applyChanges, setScenario } from './actions';
import { useWorkspace, workspaceStore } from './store';

export function useChoice(): SandboxChoice {
  const scenario = useWorkspace((page) => page.scenario);
  const hostId = useWorkspace((page) => page.hostId);
  return useMemo(() => choiceIn(scenario, hostId), [scenario, hostId]);
}

export function choose(change: Partial<Omit<SandboxChoice, 'yaml'>>): void {
  const { scenario, hostId } = workspaceStore.getState();
  setScenario(scenarioWith({ ...choiceIn(scenario, hostId), ...change }, hostId));
}

/** With no agent named, the probe is of the open file. */
export function chooseOpenFile(): void {
  choose({ driver: 'probe', request: {} });
}

/** Changes the scenario's text, as a step of the workspace's history, and shows it. */
export function changeScenario(yaml: string | null, message?: string): void {
  applyChanges([{ path: SCENARIO, content: yaml === null ? null : textFile(yaml) }], { message });
}
