import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const CLI = fileURLToPath(new URL('../../dist/rolecall.js', import.meta.url));

/** Starts `rolecall serve` on a free port, unless `args` names one. */
export async function startServe(entry, args) {
  const child = spawn(process.execPath, [entry, 'serve', '--port', '0', '--no-open', ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [output] = await Promise.race([once(child.stdout, 'data'), exited]);
  const url = new URL(/http:\S+/.exec(output)[0]);
  return {
    url,
    key: url.hash.replace('#key=', ''),
    async stop() {
      child.kill();
      await exited;
    },
  };
}
