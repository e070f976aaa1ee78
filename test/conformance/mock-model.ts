// A model that follows a script. Each conversation carries its number in its task.

import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { ToolCall } from './question';

export interface ScriptedCall extends ToolCall {
  id: string;
  namespace?: string;
  /** What the host answered, once it has. */
  result?: { isError: boolean; text: string };
}

export interface ToolDefinition {
  name: string;
  namespace?: string;
  description?: string;
  parameters?: { properties?: Record<string, { description?: string; enum?: string[] }> };
}

/** One request of a host, whatever its API. */
export interface ModelRequest {
  model: string;
  system: string;
  messages: string[];
  tools: ToolDefinition[];
  results: { id: string; isError: boolean; text: string }[];
}

/** How one vendor's API writes requests and streamed replies. */
export interface Wire {
  path: RegExp;
  read(body: string, url: string): ModelRequest;
  /** With no calls, the reply ends the turn. */
  write(model: string, calls: readonly ScriptedCall[]): string;
}

export interface Conversation {
  /** The text that marks its task. */
  mark: string;
  /** The calls of each of its turns. */
  turns: ScriptedCall[][];
  /** Its first request; absent while it has not started. */
  opening?: ModelRequest;
  /** Awaited before each of its replies. */
  pause?(): Promise<unknown>;
  /** Set on one that is never answered, so that it stays running. */
  idles?: boolean;
  hasEnded?: boolean;
}

export class MockModel {
  private readonly conversations: Conversation[] = [];
  private readonly calls = new Map<string, ScriptedCall>();
  private readonly turnsTaken = new Map<Conversation, number>();

  /** Awaited before each reply, for a host whose calls return before their work is done. */
  beforeReply?: (conversation: Conversation) => Promise<unknown>;

  call(call: ToolCall): ScriptedCall {
    const scripted = { ...call, id: `toolu_${this.calls.size}` };
    this.calls.set(scripted.id, scripted);
    return scripted;
  }

  conversation(turns: ScriptedCall[][] = []): Conversation {
    const conversation = { mark: `[conversation ${this.conversations.length}]`, turns };
    this.conversations.push(conversation);
    return conversation;
  }

  markedIn(task: string): Conversation | undefined {
    return this.conversations[Number(/\[conversation (\d+)\]/.exec(task)?.[1])];
  }

  /** Returns its address. `conversationOf` says whose request each is. */
  async listen(
    wire: Wire,
    conversationOf: (request: ModelRequest) => Conversation,
  ): Promise<string> {
    const server = createServer(async (incoming, reply) => {
      const body = await text(incoming);
      if (!wire.path.test(incoming.url ?? '')) return reply.writeHead(404).end();
      const request = wire.read(body, incoming.url ?? '');
      const calls = await this.nextTurn(conversationOf(request), request);
      return reply
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .end(wire.write(request.model, calls));
    });
    await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  private async nextTurn(
    conversation: Conversation,
    request: ModelRequest,
  ): Promise<ScriptedCall[]> {
    conversation.opening ??= request;
    for (const { id, ...result } of request.results) {
      const call = this.calls.get(id);
      if (call) call.result = result;
    }
    await conversation.pause?.();
    await this.beforeReply?.(conversation);
    const turn = this.turnsTaken.get(conversation) ?? 0;
    this.turnsTaken.set(conversation, turn + 1);
    conversation.hasEnded = turn >= conversation.turns.length;
    return conversation.turns[turn] ?? [];
  }
}
