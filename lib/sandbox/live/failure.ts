import { APICallError } from 'ai';
import type { Endpoint } from './providers';

const DETAIL_LENGTH = 500;
/** A shorter key is a stand-in such as `ollama`, and masking it would garble the message. */
const SHORTEST_SECRET = 12;

export const DROPPED = 'The connection dropped before the model had finished. Run it again.';

/** An HTML answer, whatever its status: a wrong address, a sign-in page or a proxy's error. */
export class WebPageError extends Error {
  constructor(status: number) {
    super(
      `The address answered with a web page (${status}), and not as a model's API. Check the address, and any proxy in between.`,
    );
  }
}

/** A status alone says little: 403 is also moderation, and 429 also a spent quota. */
function adviceOn(error: APICallError): string {
  const { statusCode, responseHeaders, responseBody = '' } = error;
  if (statusCode === 401) {
    return 'The endpoint refused the key (401). Check the key, and that it is for this provider.';
  }
  if (statusCode === 402 || responseBody.includes('insufficient_quota')) {
    return `The account has no credit or quota left (${statusCode}). Waiting will not help.`;
  }
  if (statusCode === 403) return 'The endpoint refused the request (403).';
  if (statusCode === 404) return 'The endpoint has no such path or model (404). Check both.';
  if (statusCode === 429) {
    const seconds = Number(responseHeaders?.['retry-after']);
    const wait = seconds ? ` Wait ${seconds} seconds, then run it again.` : '';
    return `The endpoint's rate limit or quota was reached (429).${wait}`;
  }
  return `The endpoint answered with an error (${statusCode}).`;
}

/** The provider's own words. Where the SDK finds none in a body, it gives only the status's name. */
function wordsOf(error: unknown): string {
  if (APICallError.isInstance(error) && error.data === undefined && error.responseBody) {
    return error.responseBody;
  }
  return String(Object(error).message ?? error);
}

/** `hasStarted`: part of the answer had arrived. An endpoint may echo the key, so it is masked. */
export function explainFailure(
  error: unknown,
  { baseUrl, key }: Endpoint,
  hasStarted: boolean,
): string {
  if (error instanceof WebPageError) return error.message;
  const words = wordsOf(error);
  const masked = key.length < SHORTEST_SECRET ? words : words.replaceAll(key, '[key]');
  const detail = masked.slice(0, DETAIL_LENGTH);
  const status = APICallError.isInstance(error) ? error.statusCode : undefined;
  if (APICallError.isInstance(error) && status !== undefined && status >= 400) {
    return `${adviceOn(error)} It said: ${detail}`;
  }
  if (!(error instanceof Error)) return `The endpoint broke off with an error: ${detail}`;
  if (hasStarted || status !== undefined) return `${DROPPED} The cause was: ${detail}`;
  // A browser tells a page nothing more, so that pages cannot scan a network.
  return `\`${new URL(baseUrl).origin}\` could not be reached, or it does not allow requests from this page (CORS). Check the address, and that the server allows this site's origin.`;
}
