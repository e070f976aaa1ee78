import { EVIDENCE_LABELS } from '../hosts/evidence';
import type { Host } from '../hosts/host';
import { describePowers, powersOf } from '../resolve/powers';
import { resolve, underOtherReading } from '../resolve/resolve';
import { type Spawn, spawn } from '../resolve/spawn';
import { type CommonFlags, loadSituation } from './load';
import { colors, printable, printJson, printLines } from './output';

interface SpawnFlags extends CommonFlags {
  agent?: string;
  request?: object;
}

function describe(host: Host, result: Spawn): string[] {
  const { label, grant, model, tools, path } = result;
  const why = `${result.reason} (${EVIDENCE_LABELS[result.evidence]})`;
  if (!grant) return [`${colors.red('Refused.')} ${printable(why)}`];
  const chosen = result.modelSteps.find(({ outcome }) => outcome === 'chosen');
  const rows = Object.entries({
    lookup: why,
    file: path,
    model: `${model}, from the ${chosen?.source}`,
    tools: tools.join(', ') || 'none',
    ...result.details,
  }).filter(([, value]) => value !== null);
  const width = Math.max(...rows.map(([key]) => key.length));
  return [
    `${colors.green('Starts')} ${printable(`\`${label}\`: ${describePowers(powersOf(host, grant))}.`)}`,
    ...rows.map(
      ([key, value]) => `  ${colors.dim(key.padEnd(width))}  ${printable(String(value))}`,
    ),
  ];
}

function essentials({ ok, path, model, tools }: Spawn): string {
  return JSON.stringify([ok, path, model, tools]);
}

export function spawnVerb(dir: string, flags: SpawnFlags): void {
  const resolution = resolve(loadSituation(dir, flags, 'definitions'));
  const request = {
    ...flags.request,
    ...(flags.agent === undefined ? {} : { agent: flags.agent }),
  };
  const result = spawn(resolution, request);
  process.exitCode = result.ok ? 0 : 1;
  if (flags.format === 'json') {
    const { details, grant, ...rest } = result;
    printJson({ ...details, ...rest, writeLimit: grant?.writeLimit ?? null });
    return;
  }
  const { host } = resolution.situation;
  printLines(describe(host, result));
  const other = underOtherReading(resolution);
  const otherResult = other && spawn(other, request);
  if (otherResult && essentials(otherResult) !== essentials(result)) {
    const heading = `Under the ${other.situation.options.reading} reading:`;
    printLines(['', colors.bold(heading), ...describe(host, otherResult)]);
  }
}
