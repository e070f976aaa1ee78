import { expect, test } from 'vitest';
import { levelsOfAbilities } from '@/lib/audit/audit';
import { isBuiltIn } from '@/lib/model/location';
import { auditWith, changesWith } from '@/test/support/audits';
import { loadCases } from '@/test/support/cases';

test.each(loadCases('audit').filter(({ audit }) => audit))('$id', async (testCase) => {
  const { files, before = {}, host, options, audit: wanted } = testCase;
  const { rows, runs } = await auditWith(files, host, options);
  const { gains } = await changesWith(files, before, host, options);

  expect(
    Object.fromEntries(rows.map(({ path, cells }) => [path, levelsOfAbilities(cells)])),
  ).toMatchObject(wanted.powers ?? {});
  expect(runs).toEqual(
    expect.arrayContaining((wanted.runs ?? []).map((run) => expect.objectContaining(run))),
  );
  const gainers = gains.filter((gain) => !isBuiltIn(gain)).map(({ path }) => path);
  expect([...new Set(gainers)]).toEqual(wanted.gains ?? []);
});
