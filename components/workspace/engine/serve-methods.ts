import { expose } from 'comlink';
import { prepareToCheck } from '@/lib/check/rules/unapproved-command';
import type { HostOptions } from '@/lib/model/call';
import { situationOf } from '@/lib/resolve/situation';
import { allPartsOf, type Session, sessionAfterEdit, sessionOf } from '@/lib/session/session';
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

type Method = (session: Session, ...args: never[]) => unknown;

/** A worker's side of `connect`: keeps a copy of the workspace, and answers calls about it. */
export function serveMethods(methods: Readonly<Record<string, Method>>): void {
  let files: Files = new Map();
  let choice: Omit<Update, 'changes'>;
  let session: Session | null = null;

  const engine: Engine = {
    update({ changes, ...rest }) {
      if (changes.length > 0) files = withChanges(files, changes);
      const isSameHost = JSON.stringify(rest) === JSON.stringify(choice);
      const edit = isSameHost && changes.length === 1 ? changes[0] : undefined;
      choice = rest;
      session = edit && session ? sessionAfterEdit(session, files, edit.path) : null;
    },

    async call(name, args) {
      session ??= sessionOf(situationOf(choice.hostId, choice.options, files));
      const current = session;
      for (const { resolution } of allPartsOf(current)) await prepareToCheck(resolution);
      return methods[name]?.(current, ...(args as never[]));
    },
  };
  expose(engine);
}
