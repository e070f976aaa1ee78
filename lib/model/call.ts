import type { Declaration } from './declaration';
import type { Ruling } from './evidence';

export type ReadingId = 'documented' | 'source';

/** A host's situation. Each host's schema names its own keys. */
export interface HostOptions {
  /** The working directory, from the project root. */
  cwd?: string;
  reading?: ReadingId;
  [key: string]: unknown;
}

/** A call for a sub-agent. Each host's schema names its own further keys. */
export interface SpawnRequest {
  agent?: string;
  /** Narrows the answer to the tools that may act on this path. */
  path?: string;
  /** Where a host has this key: narrows it to the shells that may run this command line. */
  command?: string;
  [key: string]: unknown;
}

export interface Lookup<Agent> {
  /** Null when the call starts an agent that no definition describes, or none at all. */
  agent: Agent | null;
  /** What the running agent is called. */
  label: string;
  /** How the name was matched. When nothing starts, the last step says why. */
  steps: Ruling[];
  starts: boolean;
  /** Keys of the request that the other definitions decide. */
  implied?: SpawnRequest;
}

/** A call, once its agent has been looked up. */
export interface Call<Options, Request, Traits> {
  agent: Declaration<Traits> | null;
  request: Request;
  options: Options;
}
