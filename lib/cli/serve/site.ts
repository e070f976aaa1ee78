import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { UsageError } from '../../workspace/usage-error';

/** The static export, which lies beside the folder that this code is bundled into. */
export const SITE_FOLDER = fileURLToPath(new URL('../out', import.meta.url));

export function siteHandler(folder: string): RequestListener {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new UsageError(`The playground is not built: ${folder} is empty. Run "npm run build".`);
  }
  const files = sirv(folder, { etag: true });
  return (request, response) =>
    files(request, response, () => {
      response.statusCode = 404;
      response.end('Not found');
    });
}
