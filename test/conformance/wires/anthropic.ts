// The Messages API, as far as a host needs it.

import type { ScriptedCall, Wire } from '../mock-model';

interface Block {
  type: string;
  text?: string;
  tool_use_id?: string;
  is_error?: boolean;
  content?: Content;
}

type Content = string | Block[];

interface Body {
  model: string;
  system?: Content;
  messages: { content: Content }[];
  tools?: { name: string }[];
}

function textOf(content: Content = ''): string {
  return typeof content === 'string' ? content : content.map(({ text = '' }) => text).join('\n');
}

function eventsOf(call: ScriptedCall | null, index: number): [string, object][] {
  const block = call
    ? { type: 'tool_use', id: call.id, name: call.tool, input: {} }
    : { type: 'text', text: '' };
  const delta = call
    ? { type: 'input_json_delta', partial_json: JSON.stringify(call.args) }
    : { type: 'text_delta', text: 'Done.' };
  return [
    ['content_block_start', { index, content_block: block }],
    ['content_block_delta', { index, delta }],
    ['content_block_stop', { index }],
  ];
}

let replies = 0;

export const anthropic: Wire = {
  path: /^\/v1\/messages(\?|$)/,
  read(body) {
    const { model, system, messages, tools = [] }: Body = JSON.parse(body);
    const blocks = messages.flatMap(({ content }) => (typeof content === 'string' ? [] : content));
    return {
      model,
      system: textOf(system),
      messages: messages.map(({ content }) => textOf(content)),
      tools,
      results: blocks.flatMap(({ tool_use_id: id, is_error: isError = false, content }) =>
        id ? { id, isError, text: textOf(content) } : [],
      ),
    };
  },
  write(model, calls) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const message = {
      id: `msg_${replies++}`,
      type: 'message',
      role: 'assistant',
      model,
      content: [],
      usage,
    };
    const events: [string, object][] = [
      ['message_start', { message }],
      ...(calls.length > 0 ? calls : [null]).flatMap(eventsOf),
      [
        'message_delta',
        { delta: { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn' }, usage },
      ],
      ['message_stop', {}],
    ];
    return events
      .map(([type, data]) => `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`)
      .join('');
  },
};
