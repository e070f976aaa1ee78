import * as editor from '@/components/editor/engine-methods';
import * as project from '@/components/project/engine-methods';
import * as resolve from '@/components/resolve/engine-methods';
import * as sandbox from '@/components/sandbox/engine-methods';
import * as share from '@/components/share/engine-methods';
import type { Session } from '@/lib/session/session';

/**
 * All that the page can ask of the engine worker. Each method takes the current session and then
 * its own arguments, and returns plain data. Heavy code belongs behind an `import()` in the method.
 */
export const METHODS = {
  ...editor,
  ...project,
  ...resolve,
  ...share,
  ...sandbox,
};

export type MethodName = keyof typeof METHODS;

export type ArgumentsOf<Name extends MethodName> = (typeof METHODS)[Name] extends (
  session: Session,
  ...rest: infer Rest
) => unknown
  ? Rest
  : never;

export type ResultOf<Name extends MethodName> = Awaited<ReturnType<(typeof METHODS)[Name]>>;
