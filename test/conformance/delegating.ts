// The script that most drivers follow: the main agent starts each sub-agent that is asked for.

import {
  type Conversation,
  MockModel,
  type ModelRequest,
  type ScriptedCall,
  type Wire,
} from './mock-model';
import type { AgentRun, Answer, Question, ToolCall } from './question';

export interface Delegator {
  /** The sub-agents that the main agent is offered, with their descriptions. */
  offered(opening: ModelRequest): Answer['agents'];
  /** The call that starts `name`; with null, an agent that only passes the task on. */
  call(name: string | null, task: string, opening: ModelRequest): ToolCall & { namespace?: string };
  /** How many may be started in one turn. */
  atOnce: number;
  /** The turns of each sub-agent. */
  turnsOfChild?(): ScriptedCall[][];
}

export class Delegation {
  readonly model = new MockModel();
  readonly main = this.model.conversation();
  readonly children = new Map<string, Conversation>();
  /** Each call for a sub-agent, with the conversation that it starts. */
  readonly calls = new Map<ScriptedCall, Conversation>();

  constructor(
    private readonly question: Question,
    private readonly delegator: Delegator,
  ) {}

  /** Returns the model's address. */
  listen(wire: Wire): Promise<string> {
    return this.model.listen(wire, (request) => {
      const marked = request.messages.map((text) => this.model.markedIn(text)).find(Boolean);
      if (!marked && !this.main.opening) this.plan(request);
      return marked ?? this.main;
    });
  }

  private start(name: string | null, child: Conversation, opening: ModelRequest): ScriptedCall {
    const call = this.model.call(this.delegator.call(name, child.mark, opening));
    this.calls.set(call, child);
    return call;
  }

  private plan(opening: ModelRequest): void {
    const { model, delegator, question } = this;
    const { depth = 1, running = 0 } = question.request as Record<string, number>;
    const names =
      question.spawns === 'all' ? Object.keys(delegator.offered(opening)) : question.spawns;
    const calls = names.map((name) => {
      const child = model.conversation(delegator.turnsOfChild?.());
      this.children.set(name, child);
      return this.start(name, child, opening);
    });
    let turns: ScriptedCall[][] = [];
    while (calls.length > 0) turns.push(calls.splice(0, delegator.atOnce));
    for (let level = 1; level < depth; level++)
      turns = [[this.start(null, model.conversation(turns), opening)]];
    const idlers = Array.from({ length: running }, () => {
      const idler = Object.assign(model.conversation(), {
        idles: true,
        pause: () => new Promise(() => {}),
      });
      return [this.start(null, idler, opening)];
    });
    this.main.turns.push(...idlers, ...turns);
  }

  /** The parts of an answer that come of this script. */
  answer(
    runOf: (opening: ModelRequest, child: Conversation) => Partial<AgentRun> = () => ({}),
  ): Pick<Answer, 'starts' | 'agents' | 'runs'> {
    const { opening } = this.main;
    const runs = [...this.children].flatMap(([name, child]) => {
      if (!child.opening) return [];
      const { model, tools } = child.opening;
      return [
        [
          name,
          {
            model,
            tools: tools.map((tool) => tool.name),
            verdicts: [],
            ...runOf(child.opening, child),
          },
        ],
      ];
    });
    return {
      starts: opening !== undefined,
      agents: opening ? this.delegator.offered(opening) : {},
      runs: Object.fromEntries(runs),
    };
  }
}

/** Splits a list in which only a known name starts an entry, since a description can span lines. */
export function entriesOf(
  list: string,
  names: readonly string[],
  startOf: (name: string) => string,
): Answer['agents'] {
  const entries = new Map<string, string[]>();
  let lines: string[] = [];
  for (const line of list.split('\n')) {
    const name = names.find((known) => line.startsWith(startOf(known)));
    if (name !== undefined) lines = [];
    if (name !== undefined && !entries.has(name)) entries.set(name, lines);
    lines.push(name === undefined ? line : line.slice(startOf(name).length));
  }
  return Object.fromEntries([...entries].map(([name, text]) => [name, text.join('\n')]));
}

/** The skills of a prompt that lists each in `<skill>` tags. */
export function taggedEntries(prompt: string, tag: string): Answer['menu'] {
  const entry = new RegExp(
    `<${tag}>\\s*<name>(.*?)</name>\\s*<description>(.*?)</description>`,
    'gs',
  );
  return Object.fromEntries(
    [...prompt.matchAll(entry)].map(([, name = '', text = '']) => [name, text]),
  );
}
