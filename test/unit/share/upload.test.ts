import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { uploadScript } from '@/lib/export/upload';
import { hostById } from '@/lib/hosts/registry';
import { resolve } from '@/lib/resolve/resolve';
import { situationOf } from '@/lib/resolve/situation';
import { textFiles } from '@/lib/workspace/files';
import { anyPath, anyText } from './arbitraries';

/** Runs the commands in a real shell, whose `curl` only prints its address, its key and its body. */
function requestsOf(script) {
  const curl = `curl() { printf '%s\\n' "$6" "$8"; cat; }`;
  const env = { PATH: process.env.PATH, ARG_WORKSPACE_ID: 'w1', ARG_API_KEY: 'k' };
  const printed = execFileSync('sh', { input: `${curl}\n${script}`, env, encoding: 'utf8' });
  return Array.from(printed.matchAll(/(.*)\n(.*)\n(.*)\n/g), ([, url, key, body]) => ({
    url: new URL(url),
    key,
    body: JSON.parse(body),
  }));
}

test('any path and text reach curl unchanged', () => {
  const awkward = ["it's $(echo a) `echo b` !c \\ & #d+%.md", '\nJSON\necho e\u009b'];
  const files = [awkward, ...fc.sample(fc.tuple(anyPath, anyText), 50)];
  const script = files
    .map(([path, text]) => hostById('arg').api.upload.command(path, text))
    .join('\n');
  expect(script).toMatch(/^[\n -~]+$/);
  const sent = requestsOf(script).map(({ url, body }) => [
    url.searchParams.get('path'),
    body.content,
  ]);
  expect(sent).toEqual(files.map(([path, text]) => [`/${path}`, text]));
});

test("the commands upload the host's own text files, and name those that are not text", () => {
  const texts = {
    '.agents/a.md': 'a',
    'AGENTS.md': 'b',
    'src/a.ts': '',
    '~/.skills/s/SKILL.md': '',
  };
  const files = textFiles(texts).set('.skills/s/a.png', {
    type: 'bytes',
    bytes: Uint8Array.of(255),
  });
  const { script, notText } = uploadScript(resolve(situationOf('arg', {}, files)));
  expect(requestsOf(script).map(({ url, key }) => `${url} ${key}`)).toEqual([
    'https://api.arg.ai/api/workspaces/w1/files/content?path=/.agents/a.md X-API-Key: k',
    'https://api.arg.ai/api/workspaces/w1/files/content?path=/AGENTS.md X-API-Key: k',
  ]);
  expect(notText).toEqual(['.skills/s/a.png']);
  expect(uploadScript(resolve(situationOf('vixl', {}, files)))).toBeNull();
});
