import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { MOCK_PROJECTS } from '@/lib/workspace/mock-projects';

test('a published mock project never changes', async () => {
  const hashes = {};
  for (const { id, load } of MOCK_PROJECTS) {
    const files = JSON.stringify([...(await load())]);
    hashes[id] = createHash('sha256').update(files).digest('hex').slice(0, 16);
  }
  expect(hashes).toEqual({
    'csv-reports@1': '8f051e8731b30902',
    'shop@1': '79bf7ec2929a2a5d',
    'web-app@1': '3b4106bd5b8cad20',
  });
});

test('mock projects can be added side by side', async () => {
  const projects = await Promise.all(MOCK_PROJECTS.map(({ load }) => load()));
  const paths = projects.flatMap((files) => [...files.keys()]);
  expect(new Set(paths).size).toBe(paths.length);
});
