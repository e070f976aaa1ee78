import type { SpawnRequest } from '../model/call';
import type { Grant } from '../model/policy';
import type { Briefing, Ending, Listed, Runtime, Scene } from '../model/runtime';
import type { Resolution } from '../resolve/resolve';
import type { MockDisk } from './disk/mock-disk';
import type { MockGit } from './git';
import type { Matcher } from './matcher';
import type { Run } from './result';
import type { Pages } from './web';

/** The files that an agent works on: the shared project, or a worktree of its own. */
export interface Checkout {
  disk: MockDisk;
  git: MockGit;
}

/** What surrounds an agent, as it was when the agent started. */
export interface Surroundings {
  resolution: Resolution;
  runtime: Runtime;
  scene: Scene;
  pages: Pages;
  matcher: Matcher;
}

/** An agent in the middle of its run. */
export interface Agent extends Checkout, Surroundings {
  /** Its record, which grows with each step. */
  run: Run;
  request: SpawnRequest;
  task: string | undefined;
  definition: Listed | null;
  briefing: Briefing;
  /** It narrows when it loads a skill that says so. */
  grant: Grant;
  status: Ending['status'];
  calls: Ending['calls'][number][];
  /** The project files that its file tools have named. */
  touched: Set<string>;
  /** By id: what each background command printed. */
  jobs: Map<string, string>;
  /** The address that its browser is on. */
  address: string | null;
}
