import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };
const FORWARDER_LIFE_MS = 30_000;

/** Other users can read a command line, so an address with a key goes by way of a private file. */
function forwarderTo(url: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'rolecall-'));
  const page = join(folder, 'open.html');
  writeFileSync(page, `<meta http-equiv="refresh" content="0;url=${url}">`, { mode: 0o600 });
  setTimeout(() => rmSync(folder, { recursive: true, force: true }), FORWARDER_LIFE_MS).unref();
  return page;
}

/** Fails in silence, as on a machine with no desktop: the address has been printed. */
export function openBrowser(url: string, isSecret: boolean): void {
  const opener = OPENERS[process.platform] ?? 'xdg-open';
  spawn(opener, [isSecret ? forwarderTo(url) : url], { detached: true, stdio: 'ignore' })
    .on('error', () => undefined)
    .unref();
}
