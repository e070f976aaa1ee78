import { APICallError } from 'ai';
import type { Endpoint } from './providers';

const DETAIL_LENGTH = 300;

export const DROPPED = 'The connection dropped before the model had finished. Run it again.';

function adviceOn({ statusCode, responseHeaders }: APICallError): string {
  if (statusCode === 401 || statusCode === 403) {
    return `The endpoint refused the key (${statusCode}). Check the key, and that it is for this provider.`;
  }
  if (statusCode === 429) {
    const seconds = Number(responseHeaders?.['retry-after']);
    return `The endpoint's rate limit was reached (429). Wait${seconds ? ` ${seconds} seconds` : ''}, then run it again.`;
  }
  if (statusCode === 404) return 'The endpoint has no such path or model (404). Check both.';
  return `The endpoint answered with an error (${statusCode}).`;
}

/** `hasStarted`: part of the answer had arrived. An endpoint may echo the key, so it is masked. */
export function explainFailure(
  error: unknown,
  { baseUrl, key }: Endpoint,
  hasStarted: boolean,
): string {
  const message = String(Object(error).message ?? error);
  const detail = (key ? message.replaceAll(key, '[key]') : message).slice(0, DETAIL_LENGTH);
  const status = APICallError.isInstance(error) ? error.statusCode : undefined;
  if (APICallError.isInstance(error) && status !== undefined && status >= 400) {
    return `${adviceOn(error)} It said: ${detail}`;
  }
  if (!(error instanceof Error)) return `The endpoint broke off with an error: ${detail}`;
  if (hasStarted || status !== undefined) return `${DROPPED} The cause was: ${detail}`;
  // A browser tells a page nothing more, so that pages cannot scan a network.
  return `\`${new URL(baseUrl).origin}\` could not be reached, or it does not allow requests from this page (CORS). Check the address, and that the server allows this site's origin.`;
}
