// A model server on loopback that speaks both streaming APIs, as their references describe them.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

function* anthropicEvents({ text, calls = [] }) {
  const message = { id: 'msg_1', type: 'message', role: 'assistant', model: 'mock', content: [] };
  yield {
    type: 'message_start',
    message: { ...message, usage: { input_tokens: 10, output_tokens: 1 } },
  };
  const blocks = calls.map(([name, partial_json], index) => [
    { type: 'tool_use', id: `toolu_${index}`, name, input: {} },
    { type: 'input_json_delta', partial_json },
  ]);
  if (text)
    blocks.unshift([
      { type: 'text', text: '' },
      { type: 'text_delta', text },
    ]);
  for (const [index, [content_block, delta]] of blocks.entries()) {
    yield { type: 'content_block_start', index, content_block };
    yield { type: 'content_block_delta', index, delta };
    yield { type: 'content_block_stop', index };
  }
  yield null;
  const delta = { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn', stop_sequence: null };
  yield { type: 'message_delta', delta, usage: { output_tokens: 5 } };
  yield { type: 'message_stop' };
}

function* openAiEvents({ text, calls = [] }) {
  const chunk = { id: 'chatcmpl-1', object: 'chat.completion.chunk', created: 1, model: 'mock' };
  const choice = (delta, finish_reason = null) => ({
    ...chunk,
    choices: [{ index: 0, delta, finish_reason }],
  });
  yield choice({ role: 'assistant', content: text ?? '' });
  for (const [index, [name, args]] of calls.entries()) {
    const call = {
      index,
      id: `call_${index}`,
      type: 'function',
      function: { name, arguments: '' },
    };
    yield choice({ tool_calls: [call] });
    yield choice({ tool_calls: [{ index, function: { arguments: args } }] });
  }
  yield null;
  yield choice({}, calls.length > 0 ? 'tool_calls' : 'stop');
  yield {
    ...chunk,
    choices: [],
    usage: { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15 },
  };
  yield '[DONE]';
}

/** `breaks` acts where the events hold a null: after the content, and before the finish. */
function stream(response, events, breaks) {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of events) {
    if (event === null && breaks === 'hang') return;
    if (event === null && breaks === 'reset') return void setTimeout(() => response.destroy(), 200);
    if (event === null && breaks === 'close') break;
    if (event === null) continue;
    const data = typeof event === 'string' ? event : JSON.stringify(event);
    response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${data}\n\n`);
  }
  response.end();
}

/**
 * Answers each request with the next reply, and then with the last. A reply is
 * `{ text, calls: [[tool, json]], breaks }`, or `{ status, message, headers }` for an error.
 */
export async function startMockModel(replies, { allowsCors = true } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    if (allowsCors) {
      response.setHeader('access-control-allow-origin', '*');
      response.setHeader(
        'access-control-allow-headers',
        request.headers['access-control-request-headers'] ?? '',
      );
    }
    if (request.method === 'OPTIONS') return void response.writeHead(204).end();
    const reply = replies[requests.length] ?? replies.at(-1);
    requests.push({ url: request.url, headers: request.headers, body: await json(request) });
    if (reply.status) {
      response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
      return void response.end(
        JSON.stringify({ type: 'error', error: { type: 'error', message: reply.message } }),
      );
    }
    const events = request.url.endsWith('/messages') ? anthropicEvents : openAiEvents;
    stream(response, events(reply), reply.breaks);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    baseUrl: `http://127.0.0.1:${server.address().port}/v1`,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
