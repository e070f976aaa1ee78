// OpenAI's Chat Completions API, as far as a host needs it.

import type { ToolDefinition, Wire } from '../mock-model';

interface Body {
  model: string;
  messages: { role: string; content?: Content | null; tool_call_id?: string }[];
  tools?: { function?: ToolDefinition; custom?: ToolDefinition }[];
}

type Content = string | { text?: string }[];

function textOf(content: Content | null = ''): string {
  return typeof content === 'string'
    ? content
    : (content ?? []).map(({ text = '' }) => text).join('\n');
}

/** What comes before `/v1` in the address is taken as the provider, and put before the model. */
export const chatCompletions: Wire = {
  path: /\/chat\/completions$/,
  read(body, url) {
    const { model, messages, tools = [] }: Body = JSON.parse(body);
    const textsOf = (...roles: string[]): string[] =>
      messages.filter(({ role }) => roles.includes(role)).map(({ content }) => textOf(content));
    return {
      model: `${url.slice(1, url.indexOf('v1/'))}${model}`,
      system: textsOf('system', 'developer').join('\n'),
      messages: textsOf('user'),
      tools: tools.flatMap((tool) => tool.function ?? tool.custom ?? []),
      results: messages.flatMap(({ tool_call_id: id, content }) =>
        id ? { id, isError: false, text: textOf(content) } : [],
      ),
    };
  },
  write(model, calls) {
    const toolCalls = calls.map(({ id, tool, args }, index) => ({
      index,
      id,
      type: 'function',
      function: { name: tool, arguments: JSON.stringify(args) },
    }));
    const choice =
      calls.length > 0
        ? { delta: { role: 'assistant', tool_calls: toolCalls }, finish_reason: 'tool_calls' }
        : { delta: { role: 'assistant', content: 'Done.' }, finish_reason: 'stop' };
    const usage = { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 };
    const chunk = { id: 'reply', created: 1, model, choices: [{ index: 0, ...choice }], usage };
    return `data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`;
  },
};
