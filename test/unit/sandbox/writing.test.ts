import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { starterFor } from '@/lib/assist/starter';
import { HOSTS } from '@/lib/hosts/registry';
import { resolve } from '@/lib/resolve/resolve';
import { draftScenario, scenarioOf, withRun, withStep } from '@/lib/sandbox/scenario/write';
import { choiceIn, scenarioWith } from '@/lib/workspace/sandbox-choice';
import { situationOfCase } from '@/test/support/cases';
import { play } from '@/test/support/sandbox';

const step = { tool: 'glob', args: { pattern: '*: #x' } };

test.each(HOSTS)('the first scenario on $name meets its own expectations', async (host) => {
  const situation = situationOfCase({ host: host.id, files: starterFor(host) });
  const scenario = parse(await draftScenario(resolve(situation), { agent: 'code-reviewer' }));
  const { runs, misses } = await play({ situation, scenario });
  expect(runs[0].steps.map(({ outcome }) => outcome)).toEqual(
    // There, searching is `grep`, which fails when it finds nothing.
    host.id === 'codex' ? ['done', 'failed', 'done', 'done'] : ['done', 'done', 'denied', 'denied'],
  );
  expect(misses).toEqual([]);
});

test.each(['', '    steps:\n', '    steps: []\n'])(
  'a step is added after %j, and comments stay',
  (steps) => {
    const yaml = withStep(
      withRun(`# Why.\nruns:\n  - request: {}\n${steps}`, { request: {} }),
      0,
      step,
    );
    expect(yaml).toMatch(/^# Why\./);
    expect(parse(yaml).runs).toEqual([{ request: {}, steps: [step] }, { request: {} }]);
  },
);

test('any argument survives being written', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), fc.boolean(), (text, isLong) => {
    const content = isLong ? ` ${text}\n\t${text}\n` : text;
    const run = { request: {}, steps: [{ tool: 'write', args: { content } }] };
    expect(parse(scenarioOf(run)).runs).toEqual([run]);
  });
  fc.assert(property);
});

test('a choice rides on the scenario, for its own host only', () => {
  const choice = fc.record({
    driver: fc.constantFrom('probe', 'scenario'),
    request: fc.constantFrom({}, { agent: 'a\nb' }),
    yaml: fc.option(fc.oneof(fc.string(), fc.constant('# sandbox: {}\nruns:'))),
  });
  const property = fc.property(choice, (chosen) => {
    const text = scenarioWith(chosen, 'one');
    expect(choiceIn(text, 'one')).toEqual(chosen);
    expect(choiceIn(text, 'other')).toEqual({ ...chosen, request: {} });
  });
  fc.assert(property);
});
