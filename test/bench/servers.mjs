// Builds the peers' pages, and serves them as Rolecall serves its own: on loopback, gzipped.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import sirv from 'sirv';
import { at, CLI, runNode } from './measure.mjs';

const PAGE = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<link rel="stylesheet" href="page.css"><main style="height: 90vh"></main><script src="page.js"></script>`;

async function buildPage(outdir, entryPoints, alias = {}) {
  const loader = { '.ttf': 'file' };
  await build({
    entryPoints,
    outdir,
    alias,
    loader,
    bundle: true,
    minify: true,
    logLevel: 'error',
  });
  writeFileSync(join(outdir, 'index.html'), PAGE);
}

export async function servePeers(folder) {
  // The stock page has Rolecall's own version of Monaco. monaco-yaml needs an older one.
  const ourMonaco = at('../../node_modules/monaco-editor/esm/vs');
  await buildPage(
    join(folder, 'stock'),
    { page: at('peers/stock-monaco.js'), 'editor.worker': `${ourMonaco}/editor/editor.worker.js` },
    { 'monaco-editor': `${ourMonaco}/index.js` },
  );
  await buildPage(join(folder, 'yaml'), {
    page: at('peers/monaco-yaml.js'),
    'editor.worker': at('node_modules/monaco-editor/esm/vs/editor/editor.worker.js'),
    'yaml.worker': at('node_modules/monaco-yaml/yaml.worker.js'),
  });
  runNode([at('../../node_modules/next/dist/bin/next'), 'build', at('peers/empty-next')]);
  cpSync(at('peers/empty-next/out'), folder, { recursive: true });

  for (const path of readdirSync(folder, { recursive: true }).filter((name) =>
    /\.(js|css)$/.test(name),
  )) {
    writeFileSync(join(folder, `${path}.gz`), gzipSync(readFileSync(join(folder, path))));
  }
  const server = createServer(sirv(folder, { gzip: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, stop: () => server.close() };
}

export async function serveRolecall() {
  const server = spawn(process.execPath, [CLI, 'serve', '--port', '0', '--no-open']);
  const [greeting] = await once(server.stdout, 'data');
  return { url: new URL(/http\S+/.exec(greeting)[0]).origin, stop: () => server.kill() };
}
