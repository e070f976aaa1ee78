import { type LanguageModel, type ModelMessage, streamText, type ToolSet } from 'ai';
import type { ToolCall } from '../result';
import { DROPPED, explainFailure } from './failure';
import type { Endpoint } from './providers';

const MOST_OUTPUT_TOKENS = 8192;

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
  failure: string | null;
}

/** One request to the model. The SDK is given no tool to run: every call goes to the gate. */
export async function takeTurn(
  prompt: Prompt,
  endpoint: Endpoint,
  onText: (text: string) => void,
): Promise<Turn> {
  const turn: Turn = { calls: [], messages: [], usage: { input: 0, output: 0 }, failure: null };
  const result = streamText({
    ...prompt,
    // OpenAI's newer models refuse `max_tokens`; Anthropic's API demands it.
    maxOutputTokens: endpoint.api === 'anthropic' ? MOST_OUTPUT_TOKENS : undefined,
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
      if (part.rawFinishReason === undefined) return { ...turn, failure: DROPPED };
      if (part.finishReason === 'length') {
        return { ...turn, failure: "The answer was cut off at the model's limit on output." };
      }
    }
    const { messages } = await result.response;
    return { ...turn, messages: messages.filter(({ role }) => role === 'assistant') };
  } catch (error) {
    return { ...turn, failure: explainFailure(error, endpoint, hasStarted) };
  }
}
