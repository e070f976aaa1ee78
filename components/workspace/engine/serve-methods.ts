import { expose } from 'comlink';
import type { HostOptions } from '@/lib/hosts/host';
import { type Resolution, resolve, resolveAfterEdit } from '@/lib/resolve/resolve';
import { situationOf } from '@/lib/resolve/situation';
import { type FileChange, type Files, withChanges } from '@/lib/workspace/files';

interface Update {
  hostId: string;
  options: HostOptions;
  changes: FileChange[];
}

export interface Engine {
  update(update: Update): void;
  call(name: string, args: unknown[]): unknown;
}

type Method = (resolution: Resolution, ...args: never[]) => unknown;

/** A worker's side of `connect`: keeps a copy of the workspace, and answers calls about it. */
export function serveMethods(methods: Readonly<Record<string, Method>>): void {
  let files: Files = new Map();
  let settings: Omit<Update, 'changes'>;
  let resolution: Resolution | undefined;

  const engine: Engine = {
    update({ changes, ...rest }) {
      if (changes.length > 0) files = withChanges(files, changes);
      const isSameSetting = JSON.stringify(rest) === JSON.stringify(settings);
      const edit = isSameSetting && changes.length === 1 ? changes[0] : undefined;
      settings = rest;
      resolution = edit && resolution && resolveAfterEdit(resolution, files, edit.path);
    },

    call(name, args) {
      resolution ??= resolve(situationOf(settings.hostId, settings.options, files));
      return methods[name]?.(resolution, ...(args as never[]));
    },
  };
  expose(engine);
}
