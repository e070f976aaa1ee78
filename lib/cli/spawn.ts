import { EVIDENCE_LABELS } from '../model/evidence';
import { type CallTrace, traceCall } from '../resolve/explain/call-trace';
import { resolve } from '../resolve/resolve';
import { prepareToCall } from '../resolve/spawn';
import { spelledOut } from '../util/wording';
import { type CommonFlags, loadSituation } from './load';
import { colors, printJson, printLines } from './output';

interface SpawnFlags extends CommonFlags {
  agent?: string;
  request?: object;
}

function describe(result: CallTrace): string[] {
  const { label, grant, model, tools, path } = result;
  const why = `${result.reason} (${EVIDENCE_LABELS[result.evidence]})`;
  if (!grant) return [`${colors.red('Refused.')} ${spelledOut(why)}`];
  const chosen = result.modelSteps.find(({ outcome }) => outcome === 'chosen');
  const rows = Object.entries({
    lookup: why,
    file: path,
    model: `${model}, from the ${chosen?.source}`,
    tools: tools.join(', ') || 'none',
    conditional: result.conditionalTools.join(', ') || null,
    ...result.details,
  }).filter(([, value]) => value !== null);
  const width = Math.max(...rows.map(([key]) => key.length));
  return [
    `${colors.green('Starts')} ${spelledOut(`\`${label}\`: ${result.powers}.`)}`,
    ...rows.map(
      ([key, value]) => `  ${colors.dim(key.padEnd(width))}  ${spelledOut(String(value))}`,
    ),
  ];
}

export async function spawnVerb(dir: string, flags: SpawnFlags): Promise<void> {
  const resolution = resolve(loadSituation(dir, flags, { extent: 'definitions' }));
  const request = {
    ...flags.request,
    ...(flags.agent === undefined ? {} : { agent: flags.agent }),
  };
  await prepareToCall(request);
  const [result, other] = traceCall(resolution, request);
  process.exitCode = result.ok ? 0 : 1;
  if (flags.format === 'json') {
    const { details, grant, ...rest } = result;
    printJson({ ...details, ...rest, writeLimit: grant?.writeLimit ?? null });
    return;
  }
  printLines(describe(result));
  if (other)
    printLines(['', colors.bold(`Under the ${other.reading} reading:`), ...describe(other)]);
}
