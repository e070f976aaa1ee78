import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { percentile } from './measure.mjs';
import { importFolder, openEditor, runCommand } from './playground.mjs';
import { TYPED_HEADER, TYPED_PATH, TYPED_TEXT, write } from './workspace.mjs';

const KEYSTROKES = 100;
/** Mostly steady typing, with the pauses in which an editor starts its slower work. */
const PAUSES_MS = [120, 120, 120, 320, 120, 120, 120, 120, 450];

function watchMarkers() {
  const isMarked = () => document.querySelector('.squiggly-warning, .squiggly-error') !== null;
  let [wasMarked, pressedAt] = [isMarked(), 0];
  Object.assign(self, { delays: [], longestTask: 0 });
  addEventListener(
    'keydown',
    (event) => {
      pressedAt = event.timeStamp;
    },
    true,
  );
  new MutationObserver(() => {
    if (isMarked() === wasMarked) return;
    wasMarked = !wasMarked;
    self.delays.push(performance.now() - pressedAt);
  }).observe(document.querySelector('.monaco-editor'), { childList: true, subtree: true });
  new PerformanceObserver((tasks) => {
    self.longestTask = Math.max(
      self.longestTask,
      ...tasks.getEntries().map(({ duration }) => duration),
    );
  }).observe({ type: 'longtask' });
}

/** Spoils and mends `true` in turn, and times each key until the squiggle is drawn or gone. */
async function typeAndWatch(page, line) {
  await page.locator('.view-lines').click();
  await page.keyboard.press('ControlOrMeta+Home');
  for (let passed = 1; passed < line; passed++) await page.keyboard.press('ArrowDown');
  await page.keyboard.press('End');
  await page.waitForTimeout(3000);
  await page.evaluate(watchMarkers);
  for (let count = 1; count <= KEYSTROKES; count++) {
    await page.keyboard.press(count % 2 ? '9' : 'Backspace');
    await page.waitForTimeout(PAUSES_MS[count % PAUSES_MS.length]);
    await page.waitForFunction((wanted) => self.delays.length >= wanted, count, { polling: 50 });
  }
  const { delays, longestTask } = await page.evaluate(() => ({
    delays: self.delays,
    longestTask: self.longestTask,
  }));
  await page.context().close();
  return { p95: percentile(delays, 0.95), longestTask };
}

async function inRolecall(bench, project) {
  write(join(project, TYPED_PATH), TYPED_TEXT);
  const page = await openEditor(bench);
  await importFolder(page, project);
  rmSync(dirname(join(project, TYPED_PATH)), { recursive: true });
  await runCommand(page, 'typed/SKILL.md');
  await page.getByText('Loads as typed').first().waitFor();
  return typeAndWatch(page, 2);
}

/** It gets the header alone, since it does not read Markdown. */
async function inMonacoYaml({ newPage, site, peers }) {
  const schema = await (await fetch(`${site}/schemas/claude-code/skill.json`)).json();
  const page = await newPage();
  await page.goto(`${peers}/yaml/`);
  await page.evaluate((given) => self.start(...given), [schema, TYPED_HEADER]);
  return typeAndWatch(page, 1);
}

export async function keystrokes(bench) {
  const alone = await inRolecall(bench, join(bench.scratch, 'one-file'));
  const peer = await inMonacoYaml(bench);
  const crowded = await inRolecall(bench, bench.large);
  const work = 'Keystroke to marker, p95';
  return [
    { work, ours: alone.p95, baseline: 'monaco-yaml', theirs: peer.p95, target: 0.2 },
    {
      work: `${work}, 5,000 files`,
      ours: crowded.p95,
      baseline: 'our own with one file',
      theirs: alone.p95,
      target: 2,
    },
    // The browser reports only tasks of 50 ms or more.
    {
      work: 'Longest task over 50 ms meanwhile',
      ours: crowded.longestTask,
      baseline: 'the budget',
      theirs: 50,
      target: 1,
    },
  ];
}
