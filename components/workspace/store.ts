import { useSyncExternalStore } from 'react';
import { createStore } from 'zustand/vanilla';
import type { Range } from '@/lib/formats/field';
import type { HostOptions } from '@/lib/model/call';
import type { HostSummary } from '@/lib/model/summary';
import { type Files, textFiles } from '@/lib/workspace/files';
import { NO_HISTORY, type Undoable } from '@/lib/workspace/history/steps';
import { NO_SIMULATION, type Simulation } from '@/lib/workspace/simulation';
import { type WorkspaceState, workspaceWith } from '@/lib/workspace/state';

/** What the build hands to the playground, so that the page imports no host. */
export interface Setup {
  hosts: readonly HostSummary[];
  /** By host id: the first screen's files, by path. */
  starters: Readonly<Record<string, Record<string, string>>>;
}

export interface PageState extends Undoable, Setup {
  /** True until the starter's files are changed or replaced. */
  isStarter: boolean;
  /** The files as they were when the workspace was opened. */
  openedFiles: Files;
  /** Counts the calls of `loadWorkspace`. */
  loads: number;
  /** A part of the open file that the editor has yet to select. */
  reveal: Range | null;
}

const NO_OPTIONS: HostOptions = {};

export function starterOf({ starters }: Setup, hostId: string): WorkspaceState {
  return workspaceWith({ files: textFiles(starters[hostId] ?? {}), hostId });
}

function firstSession(setup: Setup): PageState {
  const starter = starterOf(setup, setup.hosts[0]?.id ?? '');
  return {
    ...setup,
    ...starter,
    openedFiles: starter.files,
    isStarter: true,
    lastChanges: [],
    loads: 0,
    history: NO_HISTORY,
    reveal: null,
  };
}

let prerendered = firstSession({ hosts: [], starters: {} });

/** Read and subscribe freely; change it only through `actions.ts`. */
export const workspaceStore = createStore<PageState>(() => prerendered);

/** Only the first call counts, so that the workspace outlives a visit to the docs. */
export function startPage(setup: Setup): void {
  if (prerendered.hosts.length > 0) return;
  prerendered = firstSession(setup);
  workspaceStore.setState(prerendered);
}

/** `select` must return a primitive or a part of the session, never a new object. */
export function useWorkspace<Part>(select: (page: PageState) => Part): Part {
  return useSyncExternalStore(
    workspaceStore.subscribe,
    () => select(workspaceStore.getState()),
    () => select(prerendered),
  );
}

export function workspaceOf(page: PageState): WorkspaceState {
  const { files, hostId, options, openPath, scenario, simulation, resolveTab } = page;
  const { fromDisk, origin, bases } = page;
  return {
    files,
    hostId,
    options,
    openPath,
    scenario,
    simulation,
    resolveTab,
    fromDisk,
    origin,
    bases,
  };
}

export function simulationOf({ simulation }: PageState): Simulation {
  return simulation ?? NO_SIMULATION;
}

export function hostOf({ hosts, hostId }: PageState): HostSummary {
  const host = hosts.find(({ id }) => id === hostId);
  if (!host) throw new Error(`There is no host called ${hostId}.`);
  return host;
}

/** The options that the user has set for the current host. */
export function optionsOf({ options, hostId }: PageState): HostOptions {
  return options[hostId] ?? NO_OPTIONS;
}
