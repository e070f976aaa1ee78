import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SITE_FOLDER, siteHandler } from './site';

const DEFAULT_PORT = 4780;

export interface ServeOptions {
  port?: number;
  open?: boolean;
  home?: string;
  host?: string;
}

export async function serve(_dir: string | undefined, options: ServeOptions): Promise<void> {
  const server = createServer(siteHandler(SITE_FOLDER));
  await once(server.listen(options.port ?? DEFAULT_PORT, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  console.log(`Rolecall is at http://127.0.0.1:${port}/`);
}
