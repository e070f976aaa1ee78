// What the view remembers while another view is shown. None of it is part of the workspace.
import { create } from 'zustand';
import type { Values } from '@/components/ui/schema-form/schema';
import { toast } from '@/components/ui/toast';
import { applyChanges, openFile } from '@/components/workspace/actions';
import { callEngine } from '@/components/workspace/engine/client';
import { workspaceStore } from '@/components/workspace/store';
import type { NameKey } from '@/lib/resolve/explain/contests';
import type { Focus } from '@/lib/resolve/explain/ladder';
import type { Edit, Switch, WhatIfStep } from '@/lib/resolve/explain/steps';

interface ViewState {
  /** The what-if. It changes no file until it is kept. */
  steps: readonly WhatIfStep[];
  /** Null while the ladder follows the open file. */
  focus: Focus | null;
  /** The keys of the call that the user has set. */
  request: Values;
}

const FRESH: ViewState = { steps: [], focus: null, request: {} };

export const useViewState = create<ViewState>(() => FRESH);
const { getState, setState } = useViewState;

workspaceStore.subscribe((page, previous) => {
  if (page.hostId !== previous.hostId || page.loads !== previous.loads) setState(FRESH);
  else if (page.openPath !== previous.openPath) setState({ focus: null });
});

export function useSteps(): readonly WhatIfStep[] {
  return useViewState((state) => state.steps);
}

/** Also opens its file, so that the editor and a shared link are on the same name. */
export function focusOn({ kind, identity }: NameKey, filePath: string | null = null): void {
  if (filePath !== null) openFile(filePath);
  setState({ focus: { name: { kind, identity }, path: null } });
}

/** The ladder follows the file, which may go by another name in its new place. */
export function tryEdit(edit: Edit, { kind, identity }: NameKey): void {
  const focus = { name: { kind, identity }, path: edit.to };
  setState(({ steps }) => ({ steps: [...steps, edit], focus }));
}

/** Tries whatever makes the shadowed definition at `path` win, as part of the what-if. */
export async function tryToWin(path: string, { kind, identity }: NameKey): Promise<void> {
  const { steps } = getState();
  const promotion = await callEngine('promotion', steps, path);
  if (getState().steps !== steps) return;
  if (promotion)
    setState({ steps: promotion.steps, focus: { name: { kind, identity }, path: promotion.path } });
  else
    toast('Neither a move in its own scope nor removing files makes it win. Give it another name.');
}

function isSameStep(left: WhatIfStep, right: WhatIfStep): boolean {
  return JSON.stringify(left) === JSON.stringify(right);
}

export function isTaken(steps: readonly WhatIfStep[], step: Switch): boolean {
  return steps.some((taken) => isSameStep(taken, step));
}

export function toggle(step: Switch): void {
  const { steps } = getState();
  const others = steps.filter((taken) => !isSameStep(taken, step));
  setState({ steps: others.length < steps.length ? others : [...steps, step] });
}

export function undoStep(): void {
  setState(({ steps }) => ({ steps: steps.slice(0, -1) }));
}

export function discardSteps(): void {
  setState({ steps: [] });
}

export async function keepSteps(): Promise<void> {
  const { steps, focus } = getState();
  const changes = await callEngine('whatIfChanges', steps);
  // A second click, or a change of workspace, may have come in between.
  if (getState().steps !== steps) return;
  applyChanges(changes, { message: 'The what-if is now part of the workspace.' });
  setState({ steps: [], focus });
}

export function setRequest(request: Values): void {
  setState({ request });
}
