import { describe, expect, test } from 'vitest';
import { checkResolved } from '@/lib/check/check';
import { timedMatcher } from '@/lib/cli/timed-matcher';
import { SHELVES } from '@/lib/examples/example';
import { caseOf, publishedCase, readExamples } from '@/lib/examples/load';
import { loadReport } from '@/lib/resolve/load-report';
import { resolve } from '@/lib/resolve/resolve';
import { situationOf } from '@/lib/resolve/situation';
import { loadScenario } from '@/lib/sandbox/scenario/load';
import { playScenario } from '@/lib/sandbox/scenario/play';
import { caseFrom } from '@/lib/share/link/payload';

const examples = readExamples();

test.each([...new Set(examples.map(({ host }) => host))])(
  '%s has examples on every shelf',
  (id) => {
    const shelves = examples.filter(({ host }) => host === id).map(({ shelf }) => shelf);
    expect(new Set(shelves)).toEqual(new Set(Object.keys(SHELVES)));
  },
);

describe.each(examples)('$slug', async (example) => {
  const shown = await caseOf(example);
  const on = (hostId) => resolve(situationOf(hostId, {}, shown.workspace.files));

  test('loads as it states', () => {
    expect(Object.keys(example.expect.loads[example.host])).toContain(example.open);
    for (const [hostId, headlines] of Object.entries(example.expect.loads)) {
      for (const [path, headline] of Object.entries(headlines)) {
        const resolution = on(hostId);
        expect((loadReport(resolution, path) ?? resolution.sources.get(path)).headline).toBe(
          headline,
        );
      }
    }
  });

  test('has the findings that it states, and a starter has none', () => {
    const serious = checkResolved(on(example.host)).filter(({ severity }) => severity !== 'note');
    expect(new Set(serious.map(({ rule }) => rule))).toEqual(new Set(example.expect.findings));
    if (example.shelf === 'starter') expect(serious).toEqual([]);
  });

  if (shown.workspace.scenario)
    test('plays its scenario as it states', async () => {
      const resolution = on(example.host);
      const { scenario, problems } = loadScenario(
        shown.workspace.scenario,
        resolution.situation.host,
      );
      expect(problems).toEqual([]);
      expect((await playScenario(resolution, scenario, timedMatcher)).misses).toEqual([]);
    });

  test('reaches the playground whole', async () => {
    const { payload } = JSON.parse(JSON.stringify(await publishedCase(example)));
    expect(await caseFrom(payload)).toEqual(shown);
  });
});
