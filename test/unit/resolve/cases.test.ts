import { expect, test } from 'vitest';
import { describeReason } from '@/lib/model/reason';
import { resolve } from '@/lib/resolve/resolve';
import { prepareToCall, spawn } from '@/lib/resolve/spawn';
import { casesWith, situationOfCase } from '@/test/support/cases';

function expectDefinitions({ expect: entries = [], counts = {} }, { definitions }) {
  for (const entry of entries) {
    const found = definitions.find(({ path }) => path === entry.path);
    const description = found?.lacksDescription ? null : found?.description;
    expect({ ...found, description }).toMatchObject(entry);
  }
  for (const [kind, byStatus] of Object.entries(counts)) {
    const files = definitions.filter((entry) => entry.filePath && entry.kind === kind);
    for (const [status, count] of Object.entries(byStatus)) {
      expect(files.filter((entry) => entry.status === status)).toHaveLength(count);
    }
  }
  for (const { reason } of definitions) expect(describeReason(reason)).toMatch(/\.$/);
}

function expectSpawn({ allows = [], denies = [], ...wanted }, result) {
  expect({ ...result, ...result.details }).toMatchObject(wanted);
  expect(result.tools).toEqual(expect.arrayContaining(allows));
  expect(result.tools.filter((tool) => denies.includes(tool))).toEqual([]);
}

test.each(casesWith('expect', 'counts', 'spawn'))('$host $id', async (testCase) => {
  await prepareToCall(testCase.spawn?.request ?? {});
  const resolution = resolve(situationOfCase(testCase));
  expect(resolution.failure !== null).toBe(testCase.stopsHost ?? false);
  expectDefinitions(testCase, resolution);
  if (testCase.spawn) expectSpawn(testCase.spawn.expect, spawn(resolution, testCase.spawn.request));
});
