import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import site from '../next.config.mjs';

rmSync('dist', { recursive: true, force: true });

await build({
  entryPoints: { rolecall: 'lib/cli/main.ts' },
  outdir: 'dist',
  bundle: true,
  // Each verb is a chunk of its own, so `check` never loads the shell or the server.
  splitting: true,
  minify: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // `serve` puts the site under the base path that it was built for.
  define: { 'process.env.ROLECALL_BASE_PATH': JSON.stringify(site.basePath) },
  // yaml's build for Node asks the environment about logging at every token, which is slow.
  alias: { yaml: './node_modules/yaml/browser/index.js' },
  // jsonc-parser's CommonJS build loads its parts in a way that a bundler cannot follow.
  mainFields: ['module', 'main'],
  // Bundled CommonJS packages still call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
});
