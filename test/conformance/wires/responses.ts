// OpenAI's Responses API, as far as a host needs it.

import type { ScriptedCall, ToolDefinition, Wire } from '../mock-model';

type Content = string | { text?: string; encrypted_content?: string }[];

interface Tool extends Partial<ToolDefinition> {
  type: string;
  /** The members of a namespace. */
  tools?: ToolDefinition[];
}

interface Item {
  type: string;
  role?: string;
  content?: Content;
  call_id?: string;
  output?: Content;
  tools?: Tool[];
}

interface Body {
  model: string;
  instructions?: string;
  input: Item[];
  tools?: Tool[];
}

function textOf(content: Content = ''): string {
  return typeof content === 'string'
    ? content
    : content.map((part) => part.text ?? part.encrypted_content).join('\n');
}

function definitionsOf({ type, name = type, tools, ...rest }: Tool): ToolDefinition[] {
  return tools?.map((member) => ({ ...member, namespace: name })) ?? [{ ...rest, name }];
}

/** A call with an `input` is one to a tool that takes free text. */
function itemOf({ id, tool, namespace, args }: ScriptedCall): object {
  const call = { call_id: id, name: tool, namespace };
  return typeof args.input === 'string'
    ? { ...call, type: 'custom_tool_call', input: args.input }
    : { ...call, type: 'function_call', arguments: JSON.stringify(args) };
}

const DONE = {
  type: 'message',
  role: 'assistant',
  content: [{ type: 'output_text', text: 'Done.' }],
};

export const responses: Wire = {
  path: /\/responses$/,
  read(body) {
    const { model, instructions = '', input, tools = [] }: Body = JSON.parse(body);
    const textsOf = (...roles: string[]): string[] =>
      input
        .filter(({ role, type }) => roles.includes(role ?? type))
        .map(({ content }) => textOf(content));
    return {
      model,
      system: [instructions, ...textsOf('developer')].join('\n'),
      messages: textsOf('user', 'agent_message'),
      tools: [...tools, ...input.flatMap((item) => item.tools ?? [])].flatMap(definitionsOf),
      results: input.flatMap(({ call_id: id, output }) =>
        id && output ? { id, isError: false, text: textOf(output) } : [],
      ),
    };
  },
  write(_model, calls) {
    const items = calls.length > 0 ? calls.map(itemOf) : [DONE];
    const events = [
      { type: 'response.created', response: { id: 'reply' } },
      ...items.map((item) => ({ type: 'response.output_item.done', item })),
      { type: 'response.completed', response: { id: 'reply' } },
    ];
    return events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
  },
};
