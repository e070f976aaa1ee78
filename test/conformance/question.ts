// What the suite asks of a host, and the answer. Rolecall and the real program both give one.

export interface ToolCall {
  tool: string;
  args: Record<string, unknown>;
}

export interface Question {
  /** Text by path. `~/` is the home folder. */
  files: Record<string, string>;
  options: Record<string, unknown>;
  /** The keys that every call for a sub-agent has. */
  request: Record<string, unknown>;
  /** The sub-agents to start, or `all` that load from a file. */
  spawns: string[] | 'all';
  /** What the user types. The main agent then makes the calls, in place of each sub-agent. */
  typed?: string;
  calls: ToolCall[];
  /** Whether the user says yes when asked. */
  approves: boolean;
}

export type Verdict = 'runs' | 'asks' | 'refused';

export interface AgentRun {
  model: string;
  tools: string[];
  permissionMode?: string;
  verdicts: Verdict[];
}

export interface Answer {
  starts: boolean;
  /** The description of each sub-agent, by name. */
  agents: Record<string, string>;
  /** The same for the skills in the user's menu. */
  menu: Record<string, string>;
  /** The names of the skills that the model is offered; null when that was not seen. */
  offered: string[] | null;
  /** By the name that was called, or by what was typed. One that is refused is not here. */
  runs: Record<string, AgentRun>;
  /** False when the session showed no list of sub-agents, so that `agents` says nothing. */
  listsAgents?: boolean;
  /** Where a host names them: the files that stop it. The rest of the answer is without them. */
  stoppers?: string[];
}

export function questionAbout(files: Question['files'], rest: Partial<Question> = {}): Question {
  return { files, options: {}, request: {}, spawns: [], calls: [], approves: false, ...rest };
}
