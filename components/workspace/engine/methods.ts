import type { Session } from '@/lib/session/session';

/**
 * All that the page can ask of the engine worker. Each method takes the current session and then
 * its own arguments, and returns plain data. Heavy code belongs behind an `import()` in the method.
 */
// biome-ignore lint/suspicious/noEmptyInterface: The worker adds the views' methods to it.
export interface Methods {}

export type MethodName = keyof Methods;

export type ArgumentsOf<Name extends MethodName> = Methods[Name] extends (
  session: Session,
  ...rest: infer Rest
) => unknown
  ? Rest
  : never;

export type ResultOf<Name extends MethodName> = Awaited<ReturnType<Methods[Name]>>;
