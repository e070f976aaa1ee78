import { startMockModel } from '../support/mock-model';
import { test as base, expect } from './fixtures';
import { sandboxOn } from './sandbox-page';

const KEY = 'key-for-tests-0123456789';
const OPENAI = 'Other OpenAI-compatible';
const READ = {
  text: 'Let me look.',
  calls: [['glob', '{"pattern":"**/*.md"}']],
};
const WRITE = { calls: [['write_file', '{"path":"a.txt","content":"x"}']] };

const test = base.extend({
  /** Fills in the form for a mock server with these replies, and runs it. */
  live: async ({ page }, use) => {
    const servers = [];
    await use(async (provider, replies, { plays, ...options } = {}) => {
      const server = await startMockModel(replies, options);
      servers.push(server);
      const sandbox = sandboxOn(page);
      await sandbox.open();
      await sandbox.tab('Live model');
      if (plays) await page.getByLabel('The model plays').selectOption(plays);
      await page.getByLabel('Provider').selectOption(provider);
      await page.getByLabel('Base URL').fill(server.baseUrl);
      await page.getByLabel('API key').fill(KEY);
      await page.getByLabel('Model id').fill('mock');
      await page.getByLabel(/^(Task|Your request)$/).fill('Review the cart.');
      await expect(page.getByLabel('Base URL')).toHaveValue(server.baseUrl);
      await sandbox.button('Run').click();
      return { ...sandbox, server };
    });
    for (const server of servers) server.close();
  },
});

// The mock server is another origin, and the browser itself logs each request that fails.
test.use({
  tolerated: {
    patterns: [/^request: http:\/\/127\.0\.0\.1:\d+\/v1\//, /Failed to load resource|CORS policy/],
  },
});

for (const provider of ['Anthropic', 'OpenAI', 'Google', 'OpenRouter', OPENAI]) {
  test(`${provider}: a run is shown, saved, and replayed without the model`, async ({
    page,
    live,
  }) => {
    const sandbox = await live(provider, [READ, WRITE, { text: 'Nothing to fix.' }]);
    await expect(sandbox.headline).toHaveText('It finished.');
    await expect(sandbox.transcript).toContainText(
      /Let me look.*doneglob.*deniedwrite_file.*Nothing to fix/,
    );
    await expect(page.getByText('30 tokens in and 15 out')).toBeVisible();
    expect(JSON.stringify(sandbox.server.requests[0].body)).toContain('You review code.');

    await sandbox.button('Save as scenario').click();
    await expect(sandbox.headline).toContainText('Every expectation is met. 2 steps');
    expect(sandbox.server.requests).toHaveLength(3);
  });
}

test.describe('with a scenario of the user’s own', () => {
  const OWN = '# Mine\nruns:\n  - request: { agent: code-reviewer }\n';

  async function writeOwn(sandbox, yaml) {
    await sandbox.play(yaml);
    await sandbox.tab('Live model');
  }

  test('a saved run joins it once, and can be undone', async ({ page, live }) => {
    const sandbox = await live(OPENAI, [READ, { text: 'Done.' }]);
    await writeOwn(sandbox, OWN);
    await sandbox.button('Save as scenario').dblclick();
    await expect(sandbox.headline).toContainText('Every expectation is met. 1 step');
    expect(await sandbox.yaml.inputValue()).toContain(`${OWN}  - after: 0\n`);
    await page.getByRole('button', { name: 'Undo', exact: true }).click();
    await expect(sandbox.yaml).toHaveValue(OWN);
  });

  test('a half-written one is left alone', async ({ page, live }) => {
    const sandbox = await live(OPENAI, [READ, { text: 'Done.' }]);
    await writeOwn(sandbox, 'runs: [');
    await sandbox.button('Save as scenario').click();
    await expect(page.getByText('Your scenario has a fault').first()).toBeVisible();
    await sandbox.tab('Scenario');
    await expect(sandbox.yaml).toHaveValue('runs: [');
  });

  test('a run with no steps offers nothing to save', async ({ live }) => {
    const sandbox = await live(OPENAI, [{ text: 'Nothing to do.' }]);
    await expect(sandbox.headline).toHaveText('It finished.');
    await expect(sandbox.button('Save as scenario')).toBeHidden();
  });
});

test('the key and the endpoint reach no storage, address, scenario or log', async ({
  page,
  context,
  live,
}) => {
  const logged = [];
  context.on('console', (message) => logged.push(message.text()));
  const sandbox = await live(OPENAI, [READ, { status: 401, message: `Bad key ${KEY}` }]);
  await sandbox.button('Save as scenario').click();
  await expect(sandbox.yaml).toHaveValue(/glob/);
  const scenario = await sandbox.yaml.inputValue();
  await page.reload();
  await expect(sandbox.yaml).toHaveValue(scenario);
  const stored = await context.storageState({ indexedDB: true });
  const ofTab = await page.evaluate(() => [{ ...sessionStorage }, history.state]);
  const everything = JSON.stringify([stored, ofTab, page.url(), scenario]);
  expect(everything + logged).not.toContain(KEY);
  expect(everything).not.toContain(sandbox.server.baseUrl);
  await sandbox.tab('Live model');
  await expect(page.getByLabel('API key')).toHaveValue('');
});

for (const [name, provider, reply, message] of [
  ['a wrong key', 'Anthropic', { status: 401, message: 'invalid x-api-key' }, 'refused the key'],
  ['a rate limit', OPENAI, { status: 429, message: 'Slow down' }, 'rate limit'],
  ['a stream that is reset', OPENAI, { text: 'Half a', breaks: 'reset' }, 'connection dropped'],
  [
    'a stream that just ends',
    'Anthropic',
    { text: 'Half a', breaks: 'close' },
    'connection dropped',
  ],
]) {
  test(`${name} gets a clear message, and the transcript stays`, async ({ page, live }) => {
    const sandbox = await live(provider, [READ, reply]);
    await expect(page.getByRole('main').getByRole('alert')).toContainText(message);
    await expect(sandbox.transcript).toContainText('doneglob');
    await expect(sandbox.transcript).toContainText(reply.text ?? READ.text);
  });
}

test('a CORS refusal gets a clear message', async ({ page, live }) => {
  const sandbox = await live(OPENAI, [READ], { allowsCors: false });
  await expect(page.getByRole('main').getByRole('alert')).toContainText('(CORS)');
  await expect(sandbox.transcript).toContainText('reviewer starts');
});

test('a malformed tool call fails its step, and the run goes on', async ({ live }) => {
  const sandbox = await live(OPENAI, [
    { calls: [['read_file', '{"path": oops']] },
    { text: 'Sorry.' },
  ]);
  await expect(sandbox.transcript).toContainText(/failedread_file.*malformed.*Sorry/);
});

test('text streams in, and Stop keeps it', async ({ live }) => {
  const sandbox = await live('Anthropic', [{ text: 'Thinking aloud', breaks: 'hang' }]);
  await expect(sandbox.transcript).toContainText('Thinking aloud');
  await sandbox.button('Stop').click();
  await expect(sandbox.headline).toHaveText('You stopped it.');
  await expect(sandbox.transcript).toContainText('Thinking aloud');
});

test('a run can be stopped from another view on a phone, which shows its time', async ({
  page,
  live,
}) => {
  const sandbox = await live('Anthropic', [{ text: 'Thinking aloud', breaks: 'hang' }]);
  await expect(sandbox.transcript).toContainText('Thinking aloud');
  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByRole('link', { name: 'Resolve', exact: true }).click();
  const bar = page.getByRole('region', { name: 'Live run' });
  await expect(bar.getByRole('timer')).toHaveText(/^0:(0[1-9]|[1-5]\d)$/);
  await expect(sandbox.button('Stop the run')).toBeInViewport();
  await sandbox.button('Stop the run').click();
  await expect(bar).toBeHidden();
});

test('a refusal does not count as finished', async ({ live }) => {
  const sandbox = await live('OpenAI', [{ text: 'I cannot help.', ends: 'refusal' }]);
  await expect(sandbox.headline).toHaveText('The model or its provider declined to go on.');
  await expect(sandbox.transcript).toContainText('I cannot help.');
});

test('as the main agent, the model shows what it picks', async ({ live }) => {
  const call = ['task', '{"subagent_type":"code-reviewer","prompt":"Review."}'];
  const sandbox = await live(OPENAI, [{ calls: [call] }], { plays: 'main' });
  await expect(sandbox.headline).toHaveText('It picked the sub-agent code-reviewer.');
});
