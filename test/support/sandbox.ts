import { stringify } from 'yaml';
import { timedMatcher } from '@/lib/cli/timed-matcher';
import { resolve } from '@/lib/resolve/resolve';
import { loadScenario } from '@/lib/sandbox/scenario/load';
import { playScenario } from '@/lib/sandbox/scenario/play';
import { situationOfCase } from './cases';

/** Plays a case's scenario, by way of its YAML. */
export async function play(testCase) {
  const situation = testCase.situation ?? situationOfCase(testCase);
  const { scenario, problems } = loadScenario(stringify(testCase.scenario), situation.host);
  if (!scenario) throw new Error(problems[0].message);
  return playScenario(resolve(situation), scenario, timedMatcher);
}

/** Plays one run whose steps are `[tool, args]` pairs. */
export async function playSteps(setting, request, calls) {
  const steps = calls.map(([tool, args, rest]) => ({ tool, args, ...rest }));
  const result = await play({
    ...setting,
    scenario: { pages: setting.pages, runs: [{ request, steps }] },
  });
  const [run] = result.runs;
  return {
    run,
    outcomes: run.steps.map(({ outcome }) => outcome),
    outputs: run.steps.map(({ output }) => output),
    changes: changesOf(result),
  };
}

export function changesOf({ changes }) {
  return Object.fromEntries(changes.map(({ path, after }) => [path, after]));
}

export function contextOf({ passages }) {
  return passages.map(({ text }) => text).join('\n');
}
