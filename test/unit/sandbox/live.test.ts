import { describe, expect, onTestFinished, test } from 'vitest';
import { resolve } from '@/lib/resolve/resolve';
import { converse } from '@/lib/sandbox/live/converse';
import { inlineMatcher } from '@/lib/sandbox/matcher';
import { situationOfCase } from '@/test/support/cases';
import { definition } from '@/test/support/definitions';
import { startMockModel } from '@/test/support/mock-model';

const KEY = 'key-for-tests';
const READ = { text: 'Looking.', calls: [['read_file', '{"path":"a.txt"}']] };

const files = {
  'a.txt': 'FORTY-ONE\n',
  '.nexrall/agents/critic.md': definition('critic', 'tools: read_file, glob', 'THE PROMPT'),
  '.nexrall/skills/tidy/SKILL.md': definition('tidy'),
};

describe.each(['anthropic', 'openai'])('%s', (api) => {
  async function run(replies, order = {}) {
    const server = await startMockModel(replies);
    onTestFinished(server.close);
    const endpoint = { api, baseUrl: server.baseUrl, key: KEY, model: 'mock' };
    const whole = {
      endpoint,
      request: { agent: 'critic' },
      task: 'THE TASK',
      mostTurns: 4,
      ...order,
    };
    const resolution = resolve(situationOfCase({ host: 'nexrall', files }));
    const result = await converse(resolution, whole, inlineMatcher, () => {});
    const outcomes = result.runs[0].steps.map(({ outcome }) => outcome);
    return { ...result, outcomes, bodies: server.requests.map(({ body }) => body), server };
  }

  test('the model gets the prompt and only its tools, and the gate decides each call', async () => {
    const write = { calls: [['write_file', '{"path":"a.txt","content":""}']] };
    const result = await run([READ, write, { text: 'All good.' }]);
    const [first, second, third] = result.bodies;
    expect(first.tools.map((tool) => tool.name ?? tool.function.name)).toEqual([
      'read_file',
      'glob',
    ]);
    expect(JSON.stringify([first.system, first.messages])).toMatch(/THE PROMPT.*THE TASK/);
    expect(JSON.stringify(second.messages.at(-1))).toContain('FORTY-ONE');
    expect(JSON.stringify(third.messages.at(-1))).toContain('denied');
    expect(result).toMatchObject({
      outcomes: ['done', 'denied'],
      changes: [],
      answer: 'All good.',
      usage: { input: 30, output: 15 },
      end: { kind: 'answered' },
    });
    expect(JSON.stringify(result.server.requests[0].headers)).toContain(KEY);
  });

  test('a malformed call fails its step, and the model hears why', async () => {
    const calls = [
      ['read_file', '{"path": oops'],
      ['read_file', '{"file":1}'],
    ];
    const result = await run([{ calls }, { text: 'Sorry.' }]);
    expect(result.outcomes).toEqual(['failed', 'failed']);
    expect(JSON.stringify(result.bodies[1].messages)).toMatch(/malformed.*`path` is missing/);
    expect(result.end.kind).toBe('answered');
  });

  test('the step cap ends a model that never does', async () => {
    const { bodies, end } = await run([READ]);
    expect([bodies.length, end.kind]).toEqual([4, 'halted']);
  });

  test.each([
    [{ status: 401, message: `Incorrect key ${KEY}` }, /refused the key.*Incorrect key \[key\]/],
    [
      { status: 429, message: 'Slow down', headers: { 'retry-after': '7' } },
      /rate limit.*7 seconds/,
    ],
    [{ status: 307, headers: { location: '/v1/elsewhere' } }, /could not be reached/],
    [{ ...READ, breaks: 'reset' }, /connection dropped/],
    [{ ...READ, breaks: 'close' }, /connection dropped/],
  ])('%j is explained, and the transcript stays', async (reply, message) => {
    const { outcomes, end, bodies } = await run([READ, reply]);
    expect(end).toEqual({ kind: 'failed', message: expect.stringMatching(message) });
    expect([outcomes, bodies.length]).toEqual([['done'], 2]);
  });

  test.each([
    [['task', '{"subagent_type":"critic","prompt":"Go"}'], 'sub-agent `critic`'],
    [['use_skill', '{"name":"tidy"}'], 'skill `tidy`'],
  ])('as the main agent it has the catalog, and %j is its pick', async (call, pick) => {
    const { end, bodies } = await run([READ, { calls: [call] }], { request: { main: true } });
    expect(end).toEqual({ kind: 'picked', message: expect.stringContaining(pick) });
    expect(JSON.stringify(bodies[0])).toMatch(/critic: Does a job.*tidy: Does a job/);
    expect(JSON.stringify(bodies[0])).not.toContain('THE PROMPT');
  });
});
