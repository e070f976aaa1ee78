import { timingSafeEqual } from 'node:crypto';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { UsageError } from '../../util/usage-error';
import { describeDiskError } from '../walk';
import { answer } from './api';
import type { Project } from './project';
import { Refusal } from './refusal';
import { siteHandler } from './site';

const LOOPBACK = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** Keeps out other pages, also one whose own name has been pointed at this machine. */
function checkCaller({ headers: { host = '', origin } }: IncomingMessage): void {
  if (!LOOPBACK.test(host)) throw new Refusal(403, 'Call this server 127.0.0.1 or localhost.');
  if (origin !== undefined && origin !== `http://${host}`) {
    throw new Refusal(403, 'Requests from other pages are refused.');
  }
}

function checkKey({ headers }: IncomingMessage, key: string): void {
  const [given, expected] = [Buffer.from(String(headers['x-api-key'] ?? '')), Buffer.from(key)];
  if (given.length === expected.length && timingSafeEqual(given, expected)) return;
  throw new Refusal(401, 'Send the key that "rolecall serve" printed, in the X-API-Key header.');
}

const SAFETY_HEADERS = new Map([
  ['X-Content-Type-Options', 'nosniff'],
  ['X-Frame-Options', 'DENY'],
  ['Referrer-Policy', 'no-referrer'],
  ['Cross-Origin-Opener-Policy', 'same-origin'],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
]);

/** A project, and the key that opens it. */
export interface Access {
  project: Project;
  key: string;
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
  response.writeHead(status, headers).end(`${JSON.stringify(body)}\n`);
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof UsageError) return new Refusal(422, error.message);
  if (error instanceof Error && 'errno' in error) {
    return new Refusal(500, `That failed: ${describeDiskError(error)}.`);
  }
  console.error(error);
  return new Refusal(500, 'Rolecall failed. Its terminal shows why.');
}

export function createRolecallServer(siteFolder: string, access: Access | null): Server {
  const site = siteHandler(siteFolder);

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    checkCaller(request);
    if (!request.url?.startsWith('/api/')) return site(request, response);
    if (!access) throw new Refusal(404, 'No project is served. Start with "rolecall serve DIR".');
    checkKey(request, access.key);
    const { body, version } = await answer(access.project, request);
    if (version) response.setHeader('ETag', `"${version}"`);
    sendJson(response, 200, body);
  }

  return createServer((request, response) => {
    response.setHeaders(SAFETY_HEADERS);
    route(request, response).catch((error) => {
      const { status, message, details } = asRefusal(error);
      sendJson(response, status, { error: message, ...details });
    });
  });
}
