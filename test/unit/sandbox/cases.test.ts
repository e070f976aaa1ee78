import { expect, test } from 'vitest';
import { casesWith } from '@/test/support/cases';
import { changesOf, contextOf, play } from '@/test/support/sandbox';

test.each(casesWith('scenario'))('$id', async (testCase) => {
  const { prints = [], sees = {}, misses = {}, ...wanted } = testCase.result;
  const result = await play(testCase);
  const { runs, conflicts } = result;
  const outcomes = runs.map(({ ok, steps }) => (ok ? steps.map(({ outcome }) => outcome) : null));
  const asks = runs.map(({ ok, steps }) => (ok ? steps.map((step) => step.asks) : null));
  const got = { outcomes, asks, changes: changesOf(result), conflicts };
  for (const [key, value] of Object.entries(wanted)) expect(got[key]).toEqual(value);
  const output = runs.flatMap(({ steps }) => steps.map((step) => step.output)).join('\n');
  for (const text of prints) expect(output).toContain(text);
  for (const [run, text] of Object.entries(sees)) expect(contextOf(runs[run])).toContain(text);
  for (const [run, text] of Object.entries(misses))
    expect(contextOf(runs[run])).not.toContain(text);
});
