import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { projectWith } from '@/test/support/cli';

test('a site that was built for a base path is served under it', async () => {
  vi.stubEnv('ROLECALL_BASE_PATH', '/tools/rolecall');
  const { siteHandler } = await import('@/lib/cli/serve/site');
  const { at } = projectWith({
    '404.html': 'lost',
    'index.html': 'home',
    'docs/index.html': 'docs',
  });
  const server = createServer(siteHandler(at(''))).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  const textAt = async (path) =>
    (await fetch(`http://127.0.0.1:${server.address().port}${path}`)).text();

  expect(await textAt('/tools/rolecall/docs/')).toBe('docs');
  expect(await textAt('/')).toBe('home');
  expect(await textAt('/tools/rolecall/nothing')).toBe('lost');
});
