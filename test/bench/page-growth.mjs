// Times what a user does in the page, on a usual workspace and on one ten times its size.
import { join } from 'node:path';
import { scenarioOf } from './command-line.mjs';
import { median, RUNS, timed } from './measure.mjs';
import { importFolder, openEditor, runCommand } from './playground.mjs';
import { layOut } from './workspace.mjs';

const ROUNDS = Math.min(RUNS, 3);

/** Checks on every frame. A locator would back off, and report its own delay. */
function until(page, selector, pattern) {
  const shows = ([where, source]) =>
    [...document.querySelectorAll(where)].some((node) =>
      new RegExp(source).test(node.value || node.textContent),
    );
  return page.waitForFunction(shows, [selector, pattern.source]);
}

function step(page, action, selector, pattern) {
  return timed(async () => {
    await action();
    await until(page, selector, pattern);
  });
}

async function inWorkspace(bench, project, steps) {
  const page = await openEditor(bench);
  const times = { 'Import a folder': await importFolder(page, project) };
  const view = (name) => () => page.getByRole('link', { name, exact: true }).click();
  const host = (label) => () => page.getByLabel('Host', { exact: true }).selectOption({ label });
  await page.waitForTimeout(2000);

  times['Switch host'] = await step(page, host('Neox'), '[data-testid=headline]', /Neox skips/);
  await step(page, host('Claude Code'), '[data-testid=headline]', /Loads as/);
  await page.waitForTimeout(1000);
  const convert = () => runCommand(page, 'Convert the workspace');
  times['Convert the workspace'] = await step(
    page,
    convert,
    '[role=dialog] button',
    /Convert [\d,]+ def/,
  );
  await page.keyboard.press('Escape');

  times['Open the simulator'] = await step(
    page,
    view('Resolve'),
    '[aria-label=Overview]',
    /agent-1/,
  );
  const search = () => page.getByPlaceholder('Search names').fill('skill-99');
  times['Search the simulator'] = await step(page, search, '[aria-label=Overview]', /skill-99/);
  times['Open the sandbox and probe'] = await step(
    page,
    view('Sandbox'),
    'main table',
    /write source/,
  );
  await page.getByRole('tab', { name: 'Scenario' }).click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), scenarioOf(steps));
  await page.getByLabel('Scenario, as YAML').selectText();
  const play = () => page.keyboard.press('ControlOrMeta+v');
  const played = new RegExp(`${steps.toLocaleString('en').replace(',', ',?')} steps`);
  times['Play 1,000 and 10,000 steps'] = await step(page, play, 'main h2', played);
  await page.context().close();
  return times;
}

async function withLink(bench, project) {
  const page = await openEditor(bench);
  await importFolder(page, project);
  const share = () => page.getByRole('button', { name: 'Share' }).click();
  const making = await step(page, share, '[role=dialog] :is(input, textarea)', /#v\d/);
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await page.context().close();
  const visitor = await bench.newPage();
  const open = () => visitor.goto(link, { waitUntil: 'commit' });
  const opening = await step(visitor, open, '[data-testid=headline]', /Loads as (agent|skill)-/);
  await visitor.context().close();
  return { 'Make a link, 20 and 200 files': making, 'Open that link': opening };
}

async function searchManual({ newPage, site }) {
  const page = await newPage();
  await page.goto(`${site}/docs/`, { waitUntil: 'networkidle' });
  async function search() {
    await page.keyboard.press('ControlOrMeta+k');
    await page.getByRole('dialog').getByRole('combobox').fill('disable-model-invocation');
  }
  const time = await step(page, search, '[role=option]', /disable-model-invocation/);
  await page.context().close();
  return { 'Search the manual, first use': time };
}

async function mediansOf(measure) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push(await measure());
  return Object.keys(rounds[0]).map((work) => [work, median(rounds.map((times) => times[work]))]);
}

export async function pageGrowth(bench) {
  const { scratch, realFiles } = bench;
  const atSize = async (project, steps, linked) => [
    ...(await mediansOf(() => inWorkspace(bench, project, steps))),
    ...(await mediansOf(() =>
      withLink(bench, layOut(join(scratch, `link-${linked}`), linked, realFiles)),
    )),
  ];
  const usual = [
    ...(await atSize(bench.usual, 1000, 20)),
    ...(await mediansOf(() => searchManual(bench))),
  ];
  const large = new Map(await atSize(bench.large, 10_000, 200));
  return usual.map(([work, time]) => ({ work, usual: time, large: large.get(work) }));
}
