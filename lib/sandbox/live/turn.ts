import {
  type FinishReason,
  type LanguageModel,
  type ModelMessage,
  streamText,
  type ToolSet,
} from 'ai';
import type { ToolCall } from '../result';
import { DROPPED, explainFailure } from './failure';
import type { Endpoint } from './providers';

export interface Prompt {
  model: LanguageModel;
  system: string | undefined;
  messages: ModelMessage[];
  tools: ToolSet;
}

export interface Turn {
  calls: (ToolCall & { id: string })[];
  /** What the model said, to send back with the next request. */
  messages: ModelMessage[];
  usage: { input: number; output: number };
  /** Set when the answer did not arrive whole. None of its calls is then made. */
  end: { kind: 'declined' | 'failed'; message: string } | null;
}

interface Finish {
  finishReason: FinishReason;
  rawFinishReason: string | undefined;
}

/** Null when the model ended its turn as it meant to. */
function earlyEndOf(
  { finishReason, rawFinishReason: raw }: Finish,
  { api }: Endpoint,
): Turn['end'] {
  if (finishReason === 'content-filter') {
    return { kind: 'declined', message: 'The model or its provider declined to go on.' };
  }
  // The Responses API names a reason only for an answer that is incomplete.
  const isUnfinished = raw === undefined && (api !== 'openai' || finishReason === 'other');
  if (isUnfinished) return { kind: 'failed', message: DROPPED };
  // OpenRouter's package calls an error `tool-calls` when a call came before it.
  if ((finishReason === 'stop' || finishReason === 'tool-calls') && raw !== 'error') return null;
  const named = raw ? ` (\`${raw}\`)` : '';
  const message =
    finishReason === 'length'
      ? `The answer was cut off at a limit on its length${named}.`
      : `The endpoint ended the answer early${named}.`;
  return { kind: 'failed', message };
}

/** One request to the model. The SDK is given no tool to run: every call goes to the gate. */
export async function takeTurn(
  prompt: Prompt,
  endpoint: Endpoint,
  onText: (text: string) => void,
): Promise<Turn> {
  const turn: Turn = { calls: [], messages: [], usage: { input: 0, output: 0 }, end: null };
  const result = streamText({
    ...prompt,
    // OpenAI would otherwise keep the conversation. Its reasoning then travels encrypted.
    providerOptions: { openai: { store: false } },
    maxRetries: 0,
    // The default would log the whole request.
    onError: () => {},
  });
  let hasStarted = false;
  try {
    for await (const part of result.fullStream) {
      if (part.type === 'error') throw part.error;
      hasStarted ||= part.type === 'start-step';
      if (part.type === 'text-delta') onText(part.text);
      if (part.type === 'tool-call')
        turn.calls.push({ id: part.toolCallId, tool: part.toolName, args: part.input });
      if (part.type !== 'finish-step') continue;
      turn.usage = { input: part.usage.inputTokens ?? 0, output: part.usage.outputTokens ?? 0 };
      turn.end = earlyEndOf(part, endpoint);
      if (turn.end) return turn;
    }
    const { messages } = await result.response;
    return { ...turn, messages: messages.filter(({ role }) => role === 'assistant') };
  } catch (error) {
    return {
      ...turn,
      end: { kind: 'failed', message: explainFailure(error, endpoint, hasStarted) },
    };
  }
}
