// A worker downloads its chunks one after another, and only once the page has started it. Naming
// them in the page lets the browser fetch them together, while the page's own scripts still load.
import { readFileSync, writeFileSync } from 'node:fs';

const SCRIPT = /<script src="([^"]*\/_next\/)([^"]+)"/g;
const WORKER_CHUNKS = /"static\/chunks\/turbopack-worker-[^"]+",(\[[^\]]+\])/g;

export function prefetchEngine(page) {
  const html = readFileSync(page, 'utf8');
  const urls = [...html.matchAll(SCRIPT)].flatMap(([, prefix, script]) => {
    const lists = readFileSync(`out/_next/${script}`, 'utf8').matchAll(WORKER_CHUNKS);
    return [...lists].flatMap(([, list]) => JSON.parse(list)).map((chunk) => prefix + chunk);
  });
  if (urls.length === 0) throw new Error(`No script of ${page} starts a worker.`);
  const links = [...new Set(urls)]
    .filter((url) => !html.includes(url))
    .map((url) => `<link rel="prefetch" href="${url}"/>`);
  writeFileSync(page, html.replace('</head>', `${links.join('')}</head>`));
}
