// next.config.mjs fixes both values at build time. Neither ends in a slash.

/** The site's public address with its base path, or empty when the build was given none. */
export const PUBLIC_URL = process.env.ROLECALL_PUBLIC_URL ?? '';

const BASE_PATH = process.env.ROLECALL_BASE_PATH ?? '';

/** For a plain `a` element or a `fetch`. Next's own `Link` and router add the base path. */
export function withBasePath(path: string): string {
  return `${BASE_PATH}${path}`;
}

/** On a worker's script, this query asks `rolecall serve` for the right to connect elsewhere. */
export const NETWORK_QUERY = 'network';
