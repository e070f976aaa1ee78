import { describe, expect, onTestFinished, test } from 'vitest';
import { resolve } from '@/lib/resolve/resolve';
import { converse } from '@/lib/sandbox/live/converse';
import { inlineMatcher } from '@/lib/sandbox/matcher';
import { replayOf } from '@/lib/sandbox/result';
import { loadScenario } from '@/lib/sandbox/scenario/load';
import { playScenario } from '@/lib/sandbox/scenario/play';
import { scenarioOf } from '@/lib/sandbox/scenario/write';
import { situationOfCase } from '@/test/support/cases';
import { definition } from '@/test/support/definitions';
import { startMockModel } from '@/test/support/mock-model';
import { SIGNATURE } from '@/test/support/model-events';

const KEY = 'key-for-tests';
const MODELS = { anthropic: 'claude-sonnet-4-5', openai: 'gpt-5', google: 'gemini-3-pro-preview' };
const READ = { text: 'Looking.', calls: [['read_file', '{"path":"a.txt"}']] };

const files = {
  'a.txt': 'FORTY-ONE\n',
  '.nexrall/agents/critic.md': definition('critic', 'tools: read_file, glob', 'THE PROMPT'),
  '.nexrall/agents/scribe.md': definition('scribe', 'tools: glob\nmemory: project'),
  '.nexrall/skills/tidy/SKILL.md': definition('tidy'),
};

function toolsIn({ tools }) {
  return (tools[0].functionDeclarations ?? tools).map((tool) => tool.name ?? tool.function.name);
}

function messagesIn(body) {
  return body.messages ?? body.input ?? body.contents;
}

describe.each(['anthropic', 'openai', 'google', 'openrouter', 'compatible'])('%s', (api) => {
  async function run(replies, { key = KEY, ...order } = {}) {
    const server = await startMockModel(replies);
    onTestFinished(server.close);
    const endpoint = { api, baseUrl: server.baseUrl, key, model: MODELS[api] ?? 'mock' };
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
    expect(toolsIn(first)).toEqual(['read_file', 'glob']);
    expect(JSON.stringify([first.system ?? first.systemInstruction, messagesIn(first)])).toMatch(
      /THE PROMPT.*THE TASK/,
    );
    expect(JSON.stringify(messagesIn(second).at(-1))).toContain('FORTY-ONE');
    expect(JSON.stringify(messagesIn(third).at(-1))).toContain('denied');
    expect(result).toMatchObject({
      outcomes: ['done', 'denied'],
      changes: [],
      answer: 'All good.',
      usage: { input: 30, output: 15 },
      end: { kind: 'answered' },
    });
    expect(JSON.stringify(result.server.requests[0].headers)).toContain(KEY);
  });

  // Gemini sends arguments as an object, which cannot be malformed.
  test.skipIf(api === 'google')(
    'a malformed call fails its step, and the model hears why',
    async () => {
      const calls = [
        ['read_file', '{"path": oops'],
        ['read_file', '{"file":1}'],
      ];
      const result = await run([{ calls }, { text: 'Sorry.' }]);
      expect(result.outcomes).toEqual(['failed', 'failed']);
      expect(JSON.stringify(messagesIn(result.bodies[1]))).toMatch(
        /(malformed|`path` is missing).*`path` is missing/,
      );
      expect(result.end.kind).toBe('answered');
    },
  );

  test('a refusal is no success, and nor is an empty answer', async () => {
    expect((await run([{ text: 'No.', ends: 'refusal' }])).end.kind).toBe('declined');
    expect((await run([{}])).end).toEqual({ kind: 'halted', message: 'It ended with no answer.' });
  });

  test.runIf(api === 'compatible')('a refusal in its own field is shown', async () => {
    const { end, speech } = await run([{ refusal: 'I cannot help.' }]);
    expect([end.kind, speech[0].text]).toEqual(['declined', 'I cannot help.']);
  });

  test.runIf(['openai', 'google', 'openrouter'].includes(api))(
    'its reasoning is sent back',
    async () => {
      const { bodies } = await run([READ, { text: 'Done.' }]);
      expect(JSON.stringify(messagesIn(bodies[1]))).toContain(SIGNATURE);
    },
  );

  test.runIf(api === 'openai')('nothing is stored, and no argument becomes required', async () => {
    const { bodies } = await run([{ text: 'Done.' }]);
    expect(bodies[0]).toMatchObject({
      store: false,
      tools: [{ strict: false }, { strict: false }],
    });
  });

  test.runIf(api === 'anthropic')('the limit on output is the model’s own', async () => {
    expect((await run([{ text: 'Done.' }])).bodies[0].max_tokens).toBe(64_000);
  });

  test('a stand-in for a key is not masked', async () => {
    const { end } = await run([{ status: 404, message: 'Try ollama pull' }], { key: 'ollama' });
    expect(end.message).toContain('Try ollama pull');
  });

  test('a sub-agent with memory can write to it', async () => {
    const replies = [{ calls: [['remember', '{"note":"Tabs."}']] }, { text: 'Done.' }];
    const kept = await run(replies, { request: { agent: 'scribe' } });
    expect(kept).toMatchObject({ notes: ['Tabs.'], outcomes: [], end: { kind: 'answered' } });
    expect(await run(replies)).toMatchObject({ notes: [], outcomes: ['denied'] });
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
    [
      { status: 403, message: 'Flagged by moderation' },
      /^[^.]*request \(403\)\. It said: Flagged by moderation/,
    ],
    [
      { status: 429, code: 'insufficient_quota', message: 'Check your plan' },
      /no credit or quota.*Check your plan/,
    ],
    [{ status: 402, message: 'Add credits' }, /no credit or quota.*Add credits/],
    [{ status: 500, body: 'Out of memory' }, /It said: Out of memory/],
    [
      { status: 200, body: '<html>', headers: { 'content-type': 'text/html' } },
      /a web page \(200\)/,
    ],
    [
      { status: 502, body: '<html>', headers: { 'content-type': 'text/html' } },
      /a web page \(502\)/,
    ],
    [{ ...READ, ends: 'length' }, /cut off at a limit/],
    [{ ...READ, ends: 'error' }, /Overloaded|ended the answer early/],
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

test('a saved run with several calls in a turn replays within `maxTurns`', async () => {
  const read = ['Read', '{"file_path":"a.txt"}'];
  const server = await startMockModel([{ calls: [read, read, read] }, { calls: [read, read] }]);
  onTestFinished(server.close);
  const brief = { 'a.txt': 'A\n', '.claude/agents/brief.md': definition('brief', 'maxTurns: 2') };
  const resolution = resolve(situationOfCase({ host: 'claude-code', files: brief }));
  const endpoint = { api: 'compatible', baseUrl: server.baseUrl, key: KEY, model: 'mock' };
  const order = { endpoint, request: { agent: 'brief' }, task: 'Go', mostTurns: 9 };
  const live = await converse(resolution, order, inlineMatcher, () => {});

  const yaml = scenarioOf({ request: order.request, steps: replayOf(live.runs[0].steps) });
  const { scenario } = loadScenario(yaml, resolution.situation.host);
  const { runs, misses } = await playScenario(resolution, scenario, inlineMatcher);
  expect(misses).toEqual([]);
  expect(runs[0].steps.map(({ turn }) => turn)).toEqual([1, 1, 1, 2, 2, 3]);
  expect(runs[0].steps.at(-1).outcome).toBe('stopped');
});
