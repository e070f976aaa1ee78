import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { type Resolution, resolve } from '../resolve/resolve';
import { SANDBOX_LIMITS } from '../sandbox/limits';
import { probe } from '../sandbox/probe';
import { type Readings, underBothReadings } from '../sandbox/readings';
import { type Transcript, textOfPassages } from '../sandbox/result';
import { loadScenario } from '../sandbox/scenario/load';
import { playScenario } from '../sandbox/scenario/play';
import type { Scenario } from '../sandbox/scenario/schema';
import { UsageError } from '../util/usage-error';
import { fromBytes } from '../workspace/files';
import { formatBytes } from '../workspace/limits';
import { type CommonFlags, loadSituation } from './load';
import { colors, printJson, printLines } from './output';
import { probeLines, scenarioLines } from './run-report';
import { timedMatcher } from './timed-matcher';
import { describeDiskError } from './walk';

interface RunFlags extends CommonFlags {
  scenario?: string;
  agent?: string;
  request?: object;
}

/** Reads no further than the limit, so that a pipe works and an endless one does no harm. */
async function readScenarioText(path: string): Promise<string> {
  const stream = createReadStream(path, { end: SANDBOX_LIMITS.scenarioCharacters });
  const bytes = await buffer(stream).catch((error: unknown) => {
    throw new UsageError(`Cannot open the scenario "${path}": ${describeDiskError(error)}.`);
  });
  if (bytes.length > SANDBOX_LIMITS.scenarioCharacters) {
    throw new UsageError(
      `The scenario "${path}" is over ${formatBytes(SANDBOX_LIMITS.scenarioCharacters)}.`,
    );
  }
  const file = fromBytes(bytes);
  if (file.type === 'text' && !file.text.includes('\0')) return file.text;
  throw new UsageError(`The scenario "${path}" is not UTF-8 text. Save it as UTF-8.`);
}

function scenarioIn(text: string, path: string, { situation }: Resolution): Scenario {
  const {
    scenario,
    problems: [problem],
  } = loadScenario(text, situation.host);
  if (scenario) return scenario;
  throw new UsageError(`${path}:${problem?.line}:${problem?.column}: ${problem?.message}`);
}

function asJson<Result extends Transcript>({ runs, ...rest }: Result): object {
  return {
    runs: runs.map(({ passages, steps, ...run }) => ({
      ...run,
      context: textOfPassages(passages),
      steps: steps.map((step) => ({ ...step, changes: step.changes.map(({ path }) => path) })),
    })),
    ...rest,
  };
}

function report<Result extends Transcript>(
  { result, other }: Readings<Result>,
  linesOf: (result: Result) => string[],
  format: string,
): void {
  if (format === 'json') {
    const otherReading = other && { reading: other.reading, ...asJson(other.result) };
    printJson({ ...asJson(result), otherReading });
    return;
  }
  printLines(linesOf(result));
  if (other)
    printLines(['', colors.bold(`Under the ${other.reading} reading:`), ...linesOf(other.result)]);
}

export async function runVerb(dir: string, flags: RunFlags): Promise<void> {
  const { scenario: path, agent, request, format } = flags;
  if ((path === undefined) === (agent === undefined && request === undefined)) {
    throw new UsageError('Give either --agent NAME, to probe it, or --scenario FILE.');
  }
  if (path === undefined) {
    // The probe brings the files that it works on.
    const resolution = resolve(loadSituation(dir, flags, { extent: 'definitions' }));
    const call = { ...request, ...(agent === undefined ? {} : { agent }) };
    const readings = await underBothReadings(resolution, (reading) => probe(reading, call));
    process.exitCode = readings.result.runs.every(({ ok }) => ok) ? 0 : 1;
    report(readings, probeLines, format);
    return;
  }
  const text = await readScenarioText(path);
  const resolution = resolve(loadSituation(dir, flags, { extent: 'everything', mentions: text }));
  const scenario = scenarioIn(text, path, resolution);
  const readings = await underBothReadings(resolution, (reading) =>
    playScenario(reading, scenario, timedMatcher),
  );
  process.exitCode = readings.result.misses.length === 0 ? 0 : 1;
  report(readings, scenarioLines, format);
}
