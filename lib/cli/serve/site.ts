import { existsSync, readFileSync } from 'node:fs';
import type { IncomingMessage, RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { NETWORK_QUERY, withBasePath } from '../../site';
import { UsageError } from '../../util/usage-error';

/** A page carries its own policy, but only a header can say who may frame it. */
const PAGE_POLICY = "frame-ancestors 'none'";

/** A page's policy does not bind its workers: each is bound by the header on its own script. */
function policyFor({ url = '' }: IncomingMessage): string {
  const [path = '', query] = url.split('?');
  if (!path.endsWith('.js')) return PAGE_POLICY;
  const access = query === NETWORK_QUERY ? 'http: https:' : "'self'";
  return `default-src 'none'; script-src 'self'; connect-src ${access}`;
}

export function siteHandler(folder: string): RequestListener {
  if (!existsSync(join(folder, '404.html'))) {
    throw new UsageError(
      'The playground is not built. In a checkout, run "npm run build"; from git, install again without --ignore-scripts.',
    );
  }
  const notFound = readFileSync(join(folder, '404.html'));
  const files = sirv(folder, {
    // Looks on disk for each request, so that a rebuild does not leave a stale list.
    dev: true,
    etag: true,
    gzip: true,
    setHeaders(response, path) {
      const hasHashedName = path.startsWith('/_next/static/');
      if (hasHashedName) response.setHeader('Cache-Control', 'max-age=31536000, immutable');
    },
  });
  const home = withBasePath('/');
  return (request, response) => {
    if (!request.url?.startsWith(home)) {
      response.writeHead(302, { Location: home }).end();
      return;
    }
    request.url = request.url.slice(home.length - 1);
    // Nothing here needs a range, and sirv throws on one that ends before it starts.
    request.headers.range = undefined;
    response.setHeader('Content-Security-Policy', policyFor(request));
    files(request, response, () => {
      response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(notFound);
    });
  };
}
