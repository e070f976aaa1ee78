// Links that were published. Add to these files; never change or regenerate what is in them.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LINK_FORMAT } from '@/lib/share/link/fragment';
import { readLink } from '@/lib/share/link/read';
import { usableOptions } from '@/lib/share/usable-options';
import { toBytes } from '@/lib/workspace/files';

const fixtures = Array.from({ length: LINK_FORMAT }, (_, index) =>
  JSON.parse(readFileSync(`test/fixtures/links/v${index + 1}.json`, 'utf8')),
).flat();

function describeFile([path, file]) {
  const digest = createHash('sha256').update(toBytes(file)).digest('hex');
  return `${path} ${file.type} ${digest.slice(0, 16)}`;
}

test.each(fixtures)('a published link still opens: $name', async ({ link, opens }) => {
  const { view, workspace } = await readLink(link.split('#')[1]);
  const files = Array.from(workspace.files, describeFile).sort();
  expect({ ...workspace, view, files }).toMatchObject(opens);
  expect(usableOptions(workspace.options)).toEqual({ options: opens.options, faults: [] });
});

test('an option that this release lacks is set aside, and the others stay', () => {
  const { options, faults } = usableOptions({
    vixl: { homeChat: true, future: 1, reading: 'guessed' },
    sixth: {},
  });
  expect(options).toEqual({ vixl: { homeChat: true } });
  expect(faults).toHaveLength(3);
});
