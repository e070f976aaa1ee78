// Replays the cases of `test/cases` on the real host. `npm test` holds Rolecall to what they expect.

import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import type { RunRequest } from '@/lib/sandbox/start';
import { type CaseFiles, textsOfCase } from '../../support/case-files';
import type { Difference } from '../compare';
import { type Examiner, inParallel, type Mark } from '../examiner';
import { type Question, questionAbout, type ToolCall } from '../question';

const FOLDER = 'test/cases';

interface Case extends CaseFiles {
  id: string;
  host: string;
  options?: Question['options'];
  spawn?: { request: RunRequest };
  scenario?: { runs: { request: RunRequest; steps?: ToolCall[] }[] };
}

function questionsOf(testCase: Case): Question[] {
  const { options = {}, spawn, scenario } = testCase;
  const base = questionAbout(textsOfCase(testCase), { options, approves: true });
  const runs = [...(spawn ? [{ ...spawn, steps: [] }] : []), ...(scenario?.runs ?? [])];
  if (runs.length === 0) return [{ ...base, spawns: 'all' }];
  return runs.map(({ request: { agent = '', slash, path, command, ...request }, steps = [] }) => ({
    ...base,
    request,
    spawns: slash ? [] : [agent],
    typed: slash,
    calls: steps.map(({ tool, args }) => ({ tool, args })),
  }));
}

export function replayCases(examiner: Examiner): Promise<Mark[]> {
  const cases: Case[] = readdirSync(FOLDER).flatMap((name) =>
    parse(readFileSync(`${FOLDER}/${name}`, 'utf8')),
  );
  return inParallel(
    cases.filter(({ host }) => host === examiner.adapter.hostId),
    async (testCase) => {
      const differences: Difference[] = [];
      for (const question of questionsOf(testCase))
        differences.push(...(await examiner.compare(question)));
      return [{ label: testCase.id, differences }];
    },
  );
}
