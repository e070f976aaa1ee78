// Gives each exported page its Content-Security-Policy, then compresses the site for `serve`.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

const CHARSET = '<meta charSet="utf-8"/>';
const INLINE_SCRIPT = /<script(?![^>]* src=)[^>]*>(.*?)<\/script>/gs;
const COMPRESSIBLE = /\.(html|js|css|json|ttf)$/;
const SMALLEST_COMPRESSED = 1024;

function policyFor(html) {
  const hashes = [...html.matchAll(INLINE_SCRIPT)].map(
    ([, script]) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return [
    "default-src 'none'",
    `script-src 'self' ${[...new Set(hashes)].join(' ')}`,
    // Monaco lays itself out with inline styles.
    "style-src 'self' 'unsafe-inline'",
    "font-src 'self'",
    "img-src 'self' data:",
    "worker-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** A policy binds only what follows it, so it goes before everything but the encoding. */
function addPolicy(path) {
  const html = readFileSync(path, 'utf8');
  if (!html.includes(`<head>${CHARSET}`)) throw new Error(`${path} has no place for the policy.`);
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}"/>`;
  writeFileSync(path, html.replace(CHARSET, `${CHARSET}${meta}`));
}

async function compress(path) {
  const bytes = readFileSync(path);
  if (bytes.length >= SMALLEST_COMPRESSED)
    writeFileSync(`${path}.gz`, await promisify(gzip)(bytes));
}

const paths = readdirSync('out', { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map(({ parentPath, name }) => join(parentPath, name));

for (const page of paths.filter((path) => path.endsWith('.html'))) addPolicy(page);
await Promise.all(paths.filter((path) => COMPRESSIBLE.test(path)).map(compress));
