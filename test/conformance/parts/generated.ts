// Headers, rules and calls that are drawn at random, and the probe's own steps.

import { probe } from '@/lib/sandbox/probe';
import { SAMPLES } from '@/lib/sandbox/probe/trials';
import { textAt } from '@/lib/workspace/files';
import { resolutionOf } from '../ask-rolecall';
import { type Examiner, inParallel, type Labelled, type Mark } from '../examiner';
import type { ToolCall } from '../question';
import { Random } from '../random';

const CALLS_PER_SESSION = 20;

export function compareHeaders(examiner: Examiner, seed: string, count: number): Promise<Mark[]> {
  const items = Array.from({ length: count }, (_, index) => {
    const question = examiner.adapter.randomDefinition(
      new Random(`${seed} header ${index}`),
      `item-${index}`,
    );
    return { label: JSON.stringify(Object.entries(question.files)[0]), question };
  });
  return examiner.markFiles(items);
}

function randomSessions(
  { adapter: { randomCalls } }: Examiner,
  seed: string,
  count: number,
): Labelled[] {
  if (!randomCalls) return [];
  return Array.from({ length: count }, (_, index) => {
    const question = randomCalls(new Random(`${seed} calls ${index}`));
    const rules = Object.entries(question.files).filter(([path]) => /^(~\/)?\..*\//.test(path));
    return {
      label: JSON.stringify([question.request, ...rules.map(([, text]) => text)]),
      question,
    };
  });
}

export function compareCalls(examiner: Examiner, seed: string, count: number): Promise<Mark[]> {
  const sessions = randomSessions(examiner, seed, Math.ceil(count / CALLS_PER_SESSION));
  return inParallel(sessions, (session) => examiner.markCalls(session));
}

/** The real host is given the probe's sample files, and the calls that the probe made. */
export function compareProbes(examiner: Examiner, seed: string, count: number): Promise<Mark[]> {
  const samples = Object.fromEntries(
    [...SAMPLES.keys()].map((path) => [path, textAt(SAMPLES, path) ?? '']),
  );
  return inParallel(
    randomSessions(examiner, `${seed} probe`, count),
    async ({ label, question }) => {
      const [agent] = question.spawns;
      const { runs } = await probe(resolutionOf(examiner.adapter.hostId, question), {
        ...question.request,
        agent,
      });
      const calls = (runs[0]?.steps ?? []).map(({ tool, args }) => ({
        tool,
        args: args as ToolCall['args'],
      }));
      const files = { ...samples, ...question.files };
      return examiner.markCalls({ label, question: { ...question, files, calls, approves: true } });
    },
  );
}
