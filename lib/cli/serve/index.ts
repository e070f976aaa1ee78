import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { hostById } from '../../hosts/registry';
import { withBasePath } from '../../site';
import { UsageError } from '../../util/usage-error';
import { counted, spelledOut } from '../../util/wording';
import { rootsOf } from '../disk';
import { colors, printLines } from '../output';
import { openBrowser } from './open-browser';
import { Project } from './project';
import { type Access, createRolecallServer } from './server';

/** Fixed, because a browser keeps drafts by origin. */
const DEFAULT_PORT = 4780;

/** The static export lies beside the folder that this code is bundled into. */
const SITE_FOLDER = fileURLToPath(new URL('../out', import.meta.url));

interface ServeFlags {
  port?: number;
  open?: boolean;
  home?: string;
  host?: string;
}

function accessTo(dir: string | undefined, { home, host }: ServeFlags): Access | null {
  if (dir !== undefined) {
    const project = new Project(
      rootsOf(dir, home),
      host === undefined ? undefined : hostById(host),
    );
    return { project, key: randomBytes(24).toString('hex') };
  }
  if (host === undefined) return null;
  throw new UsageError('--host needs a project, as in "rolecall serve .".');
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const fault =
      code === 'EADDRINUSE' ? 'is taken, perhaps by another Rolecall' : `cannot be used (${code})`;
    throw new UsageError(
      `Port ${port} ${fault}. Choose another with --port; each port has its own drafts.`,
    );
  }
  return (server.address() as AddressInfo).port;
}

function describe({ project, key }: Access): string[] {
  const host = project.hosts[0]?.name ?? 'no host yet';
  const files = counted(project.writable.size, 'file');
  return [`Project: ${spelledOut(project.roots.project)} (${files}; ${host})`, `API key: ${key}`];
}

export async function serve(dir: string | undefined, flags: ServeFlags): Promise<void> {
  const access = accessTo(dir, flags);
  const port = await listen(createRolecallServer(SITE_FOLDER, access), flags.port ?? DEFAULT_PORT);
  // A fragment is never sent to a server, and the page takes it out of the address at once.
  const url = `http://127.0.0.1:${port}${withBasePath(access ? `/editor/#key=${access.key}` : '/')}`;
  printLines([
    `Rolecall is at ${colors.bold(url)}`,
    ...(access ? describe(access) : []),
    colors.dim('Press Ctrl+C to stop.'),
  ]);
  if (flags.open) openBrowser(url, access !== null);
}
