import { ruling } from '../../../model/evidence';
import type { Delegation, Runtime } from '../../../model/runtime';
import type { Options, Request } from '../options';

const MOST_QUESTIONS = 2;

const NO_PROMPT = ruling('source', 'A call needs a prompt, and this task is blank.');
const DROPPED = ruling(
  'source',
  `One Explore call runs its first ${MOST_QUESTIONS} questions, and drops the rest without a word.`,
);
const ALREADY_RUNNING = ruling(
  'source',
  'A running sub-agent has the same description or prompt, so the call returns `already_running`.',
);

function isSame(left: string | undefined, right: string | undefined): boolean {
  const [one, other] = [left, right].map((text) => text?.toLowerCase().replace(/[\s\p{P}]/gu, ''));
  return Boolean(one) && one === other;
}

function repeats(call: Delegation<Request>, other: Delegation<Request>): boolean {
  return (
    isSame(call.task, other.task) || isSame(call.request.description, other.request.description)
  );
}

export const admit: Runtime<Options, Request>['admit'] = (call, running, { reading }) => {
  const { request, task } = call;
  if (task?.trim() === '') return { refusal: NO_PROMPT };
  if (request.explore) {
    // Questions that start together are taken as one call.
    const asked = running.filter((other) => other.request.explore && other.startsNow);
    return reading === 'source' && asked.length >= MOST_QUESTIONS ? { refusal: DROPPED } : call;
  }
  const agents = running.filter((other) => !other.request.explore);
  if (agents.some((other) => repeats(call, other))) return { refusal: ALREADY_RUNNING };
  return { request: { ...request, running: request.running + agents.length } };
};
