// The simulator's what-if and call, and the name that it is on.
import { create } from 'zustand';
import { toast } from '@/components/ui/toast';
import { applyChanges, openFile, simulate } from '@/components/workspace/actions';
import { callEngine } from '@/components/workspace/engine/client';
import { simulationOf, useWorkspace, workspaceStore } from '@/components/workspace/store';
import type { NameKey } from '@/lib/resolve/explain/contests';
import type { Focus } from '@/lib/resolve/explain/ladder';
import type { Edit, Switch, WhatIfStep } from '@/lib/workspace/what-if-steps';

/** Null while the ladder follows the open file. */
export const useFocus = create<Focus | null>(() => null);

function setFocus(focus: Focus | null): void {
  useFocus.setState(focus, true);
}

workspaceStore.subscribe((page, previous) => {
  const isSameCase = page.hostId === previous.hostId && page.loads === previous.loads;
  if (!isSameCase || page.openPath !== previous.openPath) setFocus(null);
});

function currentSteps(): readonly WhatIfStep[] {
  return simulationOf(workspaceStore.getState()).steps;
}

export function useSteps(): readonly WhatIfStep[] {
  return useWorkspace(simulationOf).steps;
}

/** Also opens its file, so that the editor and a shared link are on the same name. */
export function focusOn({ kind, identity }: NameKey, filePath: string | null = null): void {
  if (filePath !== null) openFile(filePath);
  setFocus({ name: { kind, identity }, path: null });
  // The call follows the pick, and not a name that was typed before it.
  const { agent, ...call } = simulationOf(workspaceStore.getState()).call;
  if (agent !== undefined) simulate({ call });
}

/** The ladder follows the file, which may go by another name in its new place. */
export function tryEdit(edit: Edit, { kind, identity }: NameKey): void {
  simulate({ steps: [...currentSteps(), edit] });
  setFocus({ name: { kind, identity }, path: edit.to });
}

/** Tries whatever makes the shadowed definition at `path` win, as part of the what-if. */
export async function tryToWin(path: string, { kind, identity }: NameKey): Promise<void> {
  const steps = currentSteps();
  const promotion = await callEngine('promotion', steps, path);
  if (currentSteps() !== steps) return;
  if (!promotion) {
    toast('Neither a move in its own scope nor removing files makes it win. Give it another name.');
    return;
  }
  simulate({ steps: promotion.steps });
  setFocus({ name: { kind, identity }, path: promotion.path });
}

function isSameStep(left: WhatIfStep, right: WhatIfStep): boolean {
  // A link's keys may come in another order.
  const keys = Object.keys(left).sort();
  return JSON.stringify(left, keys) === JSON.stringify(right, keys);
}

export function isTaken(steps: readonly WhatIfStep[], step: Switch): boolean {
  return steps.some((taken) => isSameStep(taken, step));
}

export function toggle(step: Switch): void {
  const steps = currentSteps();
  const others = steps.filter((taken) => !isSameStep(taken, step));
  simulate({ steps: others.length < steps.length ? others : [...steps, step] });
}

export function undoStep(): void {
  simulate({ steps: currentSteps().slice(0, -1) });
}

export function discardSteps(): void {
  simulate({ steps: [] });
}

export async function keepSteps(): Promise<void> {
  const steps = currentSteps();
  const focus = useFocus.getState();
  const changes = await callEngine('whatIfChanges', steps);
  // A second click, or a change of workspace, may have come in between.
  if (currentSteps() !== steps) return;
  applyChanges(changes, { message: 'The what-if is now part of the workspace.' });
  discardSteps();
  setFocus(focus);
}
