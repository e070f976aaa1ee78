// The live driver: a real model makes the calls, and the same gate decides them.

import { type JSONSchema7, jsonSchema, type ToolResultPart, type ToolSet } from 'ai';
import * as z from 'zod';
import type { Resolution } from '../../resolve/resolve';
import { spawn } from '../../resolve/spawn';
import type { Agent } from '../agent';
import { actionOf } from '../gate';
import type { Matcher } from '../matcher';
import { requestOfCall } from '../operations/delegating';
import { type Step, type Transcript, textOfPassages } from '../result';
import { Sandbox } from '../sandbox';
import type { RunRequest } from '../start';
import { toolCard } from '../tool-catalog';
import { modelAt } from './model';
import type { Endpoint } from './providers';
import { type Prompt, takeTurn } from './turn';

export interface LiveOrder {
  endpoint: Endpoint;
  /** With `main`, the run ends as soon as the model picks a sub-agent or a skill. */
  request: RunRequest;
  task: string;
  mostTurns: number;
}

export interface LiveRun extends Transcript {
  /** What the model said, each piece before the step of that `order`. */
  speech: { before: number; text: string }[];
  /** As the endpoint counts them. */
  usage: { input: number; output: number };
  answer: string;
  /** What it wrote to its memory. */
  notes: string[];
  /** Null while it runs. */
  end: { kind: 'answered' | 'picked' | 'declined' | 'halted' | 'failed'; message: string } | null;
}

type End = NonNullable<LiveRun['end']>;

const NOTE_TOOL = 'remember';
const noteSchema = z.object({ note: z.string() });

function promptFor({ run, resolution, runtime, briefing }: Agent, endpoint: Endpoint): Prompt {
  const tools: ToolSet = Object.fromEntries(
    run.tools.map((name) => {
      const { description, schema } = toolCard(resolution.situation.host, runtime, name);
      // OpenAI's Responses API would otherwise make every optional argument a required one.
      const strict = endpoint.api === 'openai' ? false : undefined;
      return [name, { description, inputSchema: jsonSchema(schema as JSONSchema7), strict }];
    }),
  );
  if (briefing.needsNoteTool) {
    const description = 'Adds a note to your memory, which you are shown in later runs.';
    tools[NOTE_TOOL] = { description, inputSchema: noteSchema };
  }
  const system = textOfPassages(run.passages.filter(({ isTask }) => !isTask)) || undefined;
  const content = textOfPassages(run.passages.filter(({ isTask }) => isTask));
  return { model: modelAt(endpoint), system, messages: [{ role: 'user', content }], tools };
}

type Answered = Pick<Step, 'tool' | 'outcome' | 'reason' | 'output'>;

function resultFor(
  toolCallId: string,
  { tool, outcome, reason, output }: Answered,
): ToolResultPart {
  const value =
    outcome === 'done' ? output || '(no output)' : `${outcome}: ${reason}\n${output}`.trim();
  const type = outcome === 'done' ? 'text' : 'error-text';
  return { type: 'tool-result', toolCallId, toolName: tool, output: { type, value } };
}

function pickIn(step: Step, agent: Agent): End | null {
  if (step.outcome !== 'done' && step.outcome !== 'unsimulated') return null;
  const action = actionOf(agent, { tool: step.tool, args: step.args });
  if (action?.operation === 'load-skill') {
    return { kind: 'picked', message: `It picked the skill \`${action.name}\`.` };
  }
  if (action?.operation !== 'spawn') return null;
  const { label } = spawn(agent.resolution, requestOfCall(action, agent));
  return { kind: 'picked', message: `It picked the sub-agent \`${label}\`.` };
}

/** `onProgress` gets the whole run so far, so that stopping it at any moment loses nothing. */
export async function converse(
  resolution: Resolution,
  { endpoint, request, task, mostTurns }: LiveOrder,
  matcher: Matcher,
  onProgress: (snapshot: () => LiveRun) => void,
): Promise<LiveRun> {
  const sandbox = await Sandbox.open(resolution, { matcher });
  const { run, agent } = await sandbox.start({ request, task });
  const speech: LiveRun['speech'] = [];
  const usage = { input: 0, output: 0 };
  const notes: string[] = [];
  let answer = '';
  const snapshot = (): LiveRun => ({
    ...sandbox.transcript([run]),
    speech,
    usage,
    answer,
    notes,
    end: null,
  });
  if (!agent)
    return {
      ...snapshot(),
      end: { kind: 'halted', message: 'The host does not start it, so nothing was sent.' },
    };
  const prompt = promptFor(agent, endpoint);

  async function playTurn(agent: Agent): Promise<End | null> {
    const said = { before: run.steps.length, text: '' };
    speech.push(said);
    onProgress(snapshot);
    const turn = await takeTurn(prompt, endpoint, (text) => {
      said.text += text;
      onProgress(snapshot);
    });
    usage.input += turn.usage.input;
    usage.output += turn.usage.output;
    if (turn.end) return turn.end;
    if (turn.calls.length === 0) {
      if (said.text.trim() === '') return { kind: 'halted', message: 'It ended with no answer.' };
      answer = said.text;
      const message = request.main
        ? 'It answered by itself, and picked no sub-agent or skill.'
        : 'It finished.';
      return { kind: 'answered', message };
    }
    const results: ToolResultPart[] = [];
    for (const { id, ...call } of turn.calls) {
      const isNote = agent.briefing.needsNoteTool && call.tool === NOTE_TOOL;
      const note = isNote && noteSchema.safeParse(call.args).data?.note;
      if (note) {
        notes.push(note);
        results.push(
          resultFor(id, { tool: NOTE_TOOL, outcome: 'done', reason: '', output: 'Noted.' }),
        );
        continue;
      }
      const step = await sandbox.call(agent, { ...call, sameTurn: run.steps.length > said.before });
      sandbox.round++;
      onProgress(snapshot);
      if (step.outcome === 'stopped') return { kind: 'halted', message: step.reason };
      const pick = request.main && pickIn(step, agent);
      if (pick) return pick;
      results.push(resultFor(id, step));
    }
    prompt.messages.push(...turn.messages, { role: 'tool', content: results });
    return null;
  }

  let end: End | null = null;
  for (let number = 1; end === null && number <= mostTurns; number++) end = await playTurn(agent);
  sandbox.finish(agent, answer);
  return {
    ...snapshot(),
    end: end ?? { kind: 'halted', message: 'It reached your step cap before it had finished.' },
  };
}
