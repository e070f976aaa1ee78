import type { Ruling } from '../model/evidence';
import type { Outcome } from './result';

/** Ends a tool call with any outcome but `done`. */
export class Halt extends Error {
  /** Set on a command that failed because the mock shell lacks one of its programs. */
  lacksProgram = false;

  constructor(
    readonly outcome: Exclude<Outcome, 'done'>,
    reason: string,
    /** The host's rule behind it, where one is. */
    readonly ruling: Ruling | null = null,
    /** What the tool had printed by then. */
    readonly output: string = '',
  ) {
    super(reason);
  }
}

export function failure(reason: string): Halt {
  return new Halt('failed', reason);
}

export function denial(what: string, ruling: Ruling): Halt {
  return new Halt('denied', `${what} ${ruling.text}`, ruling);
}
