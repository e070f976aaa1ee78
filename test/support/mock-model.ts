// A model server on loopback that speaks each provider's streaming API.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { eventsFor } from './model-events';

/** `breaks` acts where the events hold a null. */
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
 * `{ text, calls: [[tool, json]], ends, breaks }`, or `{ status, message, code, headers, body }` for an error.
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
      const error = {
        type: reply.code ?? 'error',
        code: reply.status,
        status: 'ERROR',
        message: reply.message,
      };
      response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
      return void response.end(reply.body ?? JSON.stringify({ type: 'error', error }));
    }
    stream(response, eventsFor(request.url, reply), reply.breaks);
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
