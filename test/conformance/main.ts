// `npm run conformance`: compares Rolecall with the real hosts, and writes the results.

import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import {
  type ConformancePart,
  type HostResults,
  RESULTS_FILE,
  type Score,
} from '@/lib/docs/generated/conformance';
import type { Adapter } from './adapter';
import { Examiner, type Mark } from './examiner';
import { claudeCodeAdapter } from './hosts/claude-code/adapter';
import { codexAdapter } from './hosts/codex/adapter';
import { copilotCliAdapter } from './hosts/copilot-cli/adapter';
import { geminiCliAdapter } from './hosts/gemini-cli/adapter';
import { openCodeAdapter } from './hosts/opencode/adapter';
import { faultOfJail } from './jail';
import { replayCases } from './parts/cases';
import { compareConversions } from './parts/conversions';
import { compareCalls, compareHeaders, compareProbes } from './parts/generated';
import { compareRealFiles } from './parts/real-files';

const ADAPTERS = [
  claudeCodeAdapter,
  codexAdapter,
  geminiCliAdapter,
  openCodeAdapter,
  copilotCliAdapter,
];
const PROBED_SESSIONS = 30;
/** Of what is drawn at random, this share must agree. Cases and real files must all do so. */
const LEAST_AGREEMENT = 0.995;

const { values: flags } = parseArgs({
  options: {
    host: { type: 'string' },
    only: { type: 'string' },
    files: { type: 'string' },
    seed: { type: 'string', default: new Date().toISOString().slice(0, 10) },
    count: { type: 'string', default: '2000' },
  },
});

function partsOf(examiner: Examiner): Partial<Record<ConformancePart, () => Promise<Mark[]>>> {
  const { seed, files } = flags;
  const count = Number(flags.count);
  return {
    cases: () => replayCases(examiner),
    headers: () => compareHeaders(examiner, seed, count),
    calls: () => compareCalls(examiner, seed, count),
    probes: () => compareProbes(examiner, seed, PROBED_SESSIONS),
    ...(files === undefined
      ? {}
      : {
          files: () => compareRealFiles(examiner, files),
          conversions: () => compareConversions(examiner, files),
        }),
  };
}

function scoreOf(marks: readonly Mark[]): Score {
  const missed = marks.filter(({ differences }) => differences.length > 0);
  for (const { label, differences } of missed) {
    console.log(`  ${label}`);
    for (const { text, understates } of differences)
      console.log(`    ${understates ? '!' : '-'} ${text}`);
  }
  const understated = missed.filter(({ differences }) =>
    differences.some(({ understates }) => understates),
  );
  return {
    agreed: marks.length - missed.length,
    of: marks.length,
    understated: understated.length,
  };
}

async function examine(adapter: Adapter): Promise<HostResults> {
  const examiner = await Examiner.of(adapter);
  const results: HostResults = { version: examiner.version, seed: flags.seed, scores: {} };
  for (const [part, run] of Object.entries(partsOf(examiner))) {
    if (flags.only !== undefined && !flags.only.split(',').includes(part)) continue;
    const score = scoreOf(await run());
    if (score.of === 0) continue;
    const { agreed, of, understated } = score;
    results.scores[part as ConformancePart] = score;
    console.log(
      `${adapter.hostId} ${examiner.version}, ${part}: ${agreed} of ${of} agree, ${understated} understated`,
    );
    const needed = ['cases', 'files', 'conversions'].includes(part) ? of : of * LEAST_AGREEMENT;
    if (agreed < needed || understated > 0) process.exitCode = 1;
  }
  return results;
}

const fault = faultOfJail();
if (fault) {
  console.error(fault);
  process.exit(2);
}

const all: Record<string, HostResults> = JSON.parse(readFileSync(RESULTS_FILE, 'utf8'));
for (const adapter of ADAPTERS.filter(({ hostId }) => hostId === (flags.host ?? hostId))) {
  const [earlier, results] = [all[adapter.hostId], await examine(adapter)];
  if (flags.only === undefined) all[adapter.hostId] = results;
  else if (earlier?.version === results.version && earlier.seed === results.seed)
    Object.assign(earlier.scores, results.scores);
}
writeFileSync(RESULTS_FILE, `${JSON.stringify(all, null, 2)}\n`);
