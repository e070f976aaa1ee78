// What a host does once an agent runs. Only the sandbox and the audit load a host's runtime.

import type { DiskFiles } from '../../workspace/files';
import type { Call, HostOptions, SpawnRequest } from '../call';
import type { Declaration } from '../declaration';
import type { Ruling } from '../evidence';
import type { InstructionFile } from '../instructions';
import type { Grant, Policy, PolicyRule, Use } from '../policy';
import type { Action } from './action';
import type { ToolSpecs } from './tool-spec';

/** An active definition. */
export interface Listed<Traits = unknown> extends Declaration<Traits> {
  path: string;
  /** Null for a built-in. */
  filePath: string | null;
  locationId: string | null;
}

export interface Message {
  role: 'user' | 'assistant' | 'system' | 'tool';
  text: string;
}

/** The session as it is when a run starts. */
export interface Scene<Options = HostOptions, Traits = unknown> {
  options: Options;
  files: DiskFiles;
  /** The working directory, as an absolute path. */
  cwd: string;
  agents: readonly Listed<Traits>[];
  skills: readonly Listed<Traits>[];
  /** The parent's conversation. */
  messages: readonly Message[];
  instructions(): InstructionFile[];
  gitStatus(): string;
}

/** A piece of the text that an agent is given, or that its parent gets back. */
export interface Passage {
  label: string;
  text: string;
  /** Set on what a model gets as the user's message. The rest is its system prompt. */
  isTask?: boolean;
  /** Set when the host has wording of its own here, and this only stands in for it. */
  isStandIn?: boolean;
}

/** What an agent is given at its start, and the rules that bind it besides its grant. */
export interface Briefing {
  context: Passage[];
  /** What else is worth knowing about this run. */
  remarks?: Ruling[];
  turnLimit?: { turns: number; ruling: Ruling };
  /** Set when it halts at a payment, login or captcha page. */
  stopsAtGates?: Ruling;
  /** Skills whose text it is given, before its task. Their inline commands run at its start. */
  preloads?: Invoked[];
  keepsNotes?: boolean;
  /** Set when the host's way of writing notes is not known, so that a live model needs a stand-in. */
  needsNoteTool?: boolean;
  /** Set when it works on a copy of the project. */
  isIsolated?: boolean;
}

export interface MainAgent extends Briefing {
  model: string | null;
  policy: Policy;
}

export interface Child<Options, Request, Traits> extends Call<Options, Request, Traits> {
  label: string;
  isBuiltIn: boolean;
  grant: Grant;
  task: string;
  /** What earlier runs of this agent asked to remember. */
  notes: readonly string[];
}

/** The running agent that makes a call. */
export interface Caller {
  isMainAgent: boolean;
  label: string;
  model: string | null;
  tools: string[];
}

export interface Delegation<Request = SpawnRequest> {
  request: Request;
  task?: string;
}

/** The user typing `/name args`, or the model loading a skill. */
export interface Invocation<Request = SpawnRequest> {
  by: 'user' | 'model';
  name: string;
  args: string;
  request: Request;
}

/** Text in which the output of each command takes the command's place. */
export type SkillText = (string | { command: string })[];

export interface Invoked<Request = SpawnRequest> {
  definition: Listed;
  /** Null when the text is built into the host. */
  template: SkillText | null;
  isStandIn?: boolean;
  /** Set when an inline command is decided as the main agent's call, and its failure ends the skill. */
  commandPolicy?: Policy;
  /** Set when it can be used only once the caller has touched a file that matches. */
  dormancy?: { globs: string[]; ruling: Ruling };
  /** Overrides, for as long as the skill is followed. */
  model?: string | null;
  denials?: PolicyRule[];
  approvals?: PolicyRule[];
  /** Set when the text becomes the task of a new sub-agent. */
  fork?: Request;
  remarks?: Ruling[];
}

export interface NotInvoked {
  refusal: Ruling;
  /** False when nothing has that name. */
  exists: boolean;
}

export interface Ending<Request = SpawnRequest> {
  request: Request;
  label: string;
  task: string;
  answer: string;
  /** Counts the session's sub-agents from 1. */
  number: number;
  status: 'completed' | 'out-of-turns' | 'halted';
  /** Each call, with the paths that it left written and those that it removed. */
  calls: readonly { tool: string; wrote: string[]; removed: string[] }[];
}

/** Which paths file tools accept. */
export interface PathLimits {
  /** Why they stay in the project; null when they may leave it. */
  confinement: Ruling | null;
  /** Set when `/` is the project root, and no machine lies around it. */
  isHosted?: boolean;
  /** Set when an absolute path or a `..` is refused, even one that stays inside. */
  wantsPlainPaths?: boolean;
}

export interface Runtime<Options = HostOptions, Request = SpawnRequest, Traits = unknown> {
  /** A tool that is not here takes any arguments, and has no simulation. */
  tools: ToolSpecs;
  /** Old names that still reach a tool. */
  formerNames?: ReadonlyMap<string, string>;
  pathLimits: PathLimits;
  /** A tool's result is cut after this many characters. */
  resultLimit?: number;
  /** Where a host's rules look into a call: the uses that it is made of. Null for the tool alone. */
  usesOf?(tool: string, action: Action, scene: Scene<Options, Traits>): Promise<Use[] | null>;
  /** The call as the host sees it while the others run, or why that turns it away. */
  admit?(
    call: Delegation<Request>,
    running: readonly (Delegation<Request> & { startsNow: boolean })[],
    options: Options,
  ): { request: Request } | { refusal: Ruling };
  /** The keys that a call inherits from the request of the agent that makes it. */
  inherited?(parent: Request, caller: Caller): Partial<Request>;
  brief(child: Child<Options, Request, Traits>, scene: Scene<Options, Traits>): Briefing;
  mainAgent(request: Request, scene: Scene<Options, Traits>): MainAgent;
  invoke(call: Invocation<Request>, scene: Scene<Options, Traits>): Invoked<Request> | NotInvoked;
  /** What the parent gets back. Without this, it is the final answer alone. */
  reply?(ending: Ending<Request>, agent: Declaration<Traits> | null): Passage[];
}
