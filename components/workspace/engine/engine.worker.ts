import { expose } from 'comlink';
import type { HostOptions } from '@/lib/hosts/host';
import { type Resolution, resolve, resolveAfterEdit } from '@/lib/resolve/resolve';
import { situationOf } from '@/lib/resolve/situation';
import { type FileChange, type Files, withChanges } from '@/lib/workspace/files';
import { METHODS, type MethodName } from './methods';

export interface Update {
  hostId: string;
  options: HostOptions;
  changes: FileChange[];
}

let files: Files = new Map();
let settings: Omit<Update, 'changes'>;
let resolution: Resolution | undefined;

const engine = {
  update({ changes, ...rest }: Update): void {
    if (changes.length > 0) files = withChanges(files, changes);
    const isSameSetting = JSON.stringify(rest) === JSON.stringify(settings);
    const edit = isSameSetting && changes.length === 1 ? changes[0] : undefined;
    settings = rest;
    resolution = edit && resolution && resolveAfterEdit(resolution, files, edit.path);
  },

  call(name: MethodName, args: unknown[]): unknown {
    resolution ??= resolve(situationOf(settings.hostId, settings.options, files));
    return Reflect.apply(METHODS[name], undefined, [resolution, ...args]);
  },
};

export type Engine = typeof engine;

expose(engine);
