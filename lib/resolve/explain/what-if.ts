import type { Definition } from '../../model/definition';
import { configAfterMoves } from '../../workspace/config-file';
import { type DiskFiles, type FileChange, withChanges } from '../../workspace/files';
import { folderOf } from '../../workspace/paths';
import { changesOf, isEdit, movesOf, type WhatIfStep } from '../../workspace/what-if-steps';
import { type Resolution, resolve } from '../resolve';
import { ownsFolder } from './offers';

/** A workspace as it would be after some steps. With no steps, it is the workspace itself. */
export interface WhatIf {
  resolution: Resolution;
  /** The definitions that the steps take out, so that a view can offer to put them back. */
  switchedOff: Definition[];
  /** What keeping the steps would do to the workspace. */
  changes: FileChange[];
  /** The files that keeping them would delete. */
  deleted: string[];
}

function withFiles(resolution: Resolution, files: DiskFiles): Resolution {
  return files === resolution.situation.files
    ? resolution
    : resolve({ ...resolution.situation, files });
}

function selfAndFolders(path: string): string[] {
  return path === '' ? [] : [path, ...selfAndFolders(folderOf(path))];
}

/** The files that make up these definitions. For one behind a linked folder, that is the link. */
function filesOf(resolution: Resolution, definitions: readonly Definition[]): string[] {
  const { files } = resolution.situation;
  const units = new Set(
    definitions.map((definition) => {
      const { path } = definition;
      if (!files.has(path)) return selfAndFolders(path).find((above) => files.has(above));
      return ownsFolder(resolution, definition) ? folderOf(path) : path;
    }),
  );
  return [...files.keys()].filter((path) => selfAndFolders(path).some((unit) => units.has(unit)));
}

function takeSteps(base: Resolution, steps: readonly WhatIfStep[]): WhatIf {
  const changed = new Map<string, FileChange>();
  let { files } = base.situation;
  function make(changes: readonly FileChange[]): void {
    if (changes.length > 0) files = withChanges(files, changes);
    for (const change of changes) changed.set(change.path, change);
  }

  for (const edit of steps.filter(isEdit)) {
    const changes = changesOf(files, edit);
    make(changes);
    if (edit.type === 'move' && changes.length > 0) make(configAfterMoves(files, movesOf(edit)));
  }
  const staged = withFiles(base, files);
  const isSwitchedOff = ({ path, locationId }: Definition): boolean =>
    steps.some(
      (step) =>
        (step.type === 'file-off' && step.path === path) ||
        (step.type === 'scope-off' && step.locationId === locationId),
    );
  const off = staged.definitions.filter(isSwitchedOff);
  const deleted = off.length > 0 ? filesOf(staged, off) : [];
  make(deleted.map((path) => ({ path, content: null })));

  const before = base.situation.files;
  const reason = { cause: 'switched-off' } as const;
  return {
    resolution: withFiles(staged, files),
    switchedOff: off.map((entry) => ({ ...entry, status: 'disabled', reason })),
    changes: [...changed.values()].filter(({ path, content }) =>
      content === null ? before.has(path) : before.get(path) !== content,
    ),
    deleted,
  };
}

const latest = new WeakMap<Resolution, { key: string; whatIf: WhatIf }>();

/** Several panels ask about the same steps, so the latest trial is kept. */
export function whatIfOf(base: Resolution, steps: readonly WhatIfStep[] = []): WhatIf {
  const key = JSON.stringify(steps);
  const known = latest.get(base);
  const whatIf = known?.key === key ? known.whatIf : takeSteps(base, steps);
  latest.set(base, { key, whatIf });
  return whatIf;
}
