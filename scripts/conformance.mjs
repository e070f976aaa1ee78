// Bundles the conformance suite and the drivers that run in its jail, and starts it.
import { readdirSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

const outdir = 'test/conformance/dist';
const hosts = 'test/conformance/hosts';
const drivers = readdirSync(hosts).map((host) => `${hosts}/${host}/driver.ts`);

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: ['test/conformance/main.ts', ...drivers],
  outbase: 'test/conformance',
  outdir,
  outExtension: { '.js': '.mjs' },
  bundle: true,
  format: 'esm',
  platform: 'node',
  mainFields: ['module', 'main'],
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
});
await import(`../${outdir}/main.mjs`);
