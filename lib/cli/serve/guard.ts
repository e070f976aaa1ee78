import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { Refusal } from './refusal';

const LOOPBACK = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** Keeps out other pages, also one whose own name has been pointed at this machine. */
export function checkCaller({ headers: { host = '', origin } }: IncomingMessage): void {
  if (!LOOPBACK.test(host)) throw new Refusal(403, 'Call this server 127.0.0.1 or localhost.');
  if (origin !== undefined && origin !== `http://${host}`) {
    throw new Refusal(403, 'Requests from other pages are refused.');
  }
}

export function checkKey({ headers }: IncomingMessage, key: string): void {
  const [given, expected] = [Buffer.from(String(headers['x-api-key'] ?? '')), Buffer.from(key)];
  if (given.length === expected.length && timingSafeEqual(given, expected)) return;
  throw new Refusal(401, 'Send the key that "rolecall serve" printed, in the X-API-Key header.');
}
