// Usage: npm run bench [-- FOLDER_OF_REAL_FILES]. BENCH_ONLY=check,keys picks parts.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/find-chromium.mjs';
import { checkAgainstPeers, commandLineGrowth } from './command-line.mjs';
import { keystrokes } from './keystrokes.mjs';
import { coldLoads, docsWeight } from './loading.mjs';
import { pageGrowth } from './page-growth.mjs';
import { servePeers, serveRolecall } from './servers.mjs';
import { layOut } from './workspace.mjs';

const COMPARISONS = {
  load: coldLoads,
  keys: keystrokes,
  check: checkAgainstPeers,
  docs: docsWeight,
};
const GROWTH = { page: pageGrowth, verbs: commandLineGrowth };

const amount = (value, unit = 'ms') => `${Math.round(value).toLocaleString('en')} ${unit}`;
const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

function printComparison({ work, ours, baseline, theirs, target, unit }) {
  const ratio = ours / theirs;
  const verdict = target ? `${target}: ${ratio <= target ? 'met' : 'missed'}` : '';
  printRow(
    work,
    amount(ours, unit),
    `${amount(theirs, unit)}, ${baseline}`,
    ratio.toFixed(2),
    verdict,
  );
}

function printGrowth({ work, usual, large }) {
  const grown = large ? [amount(large), (large / usual).toFixed(1)] : ['', ''];
  printRow(work, amount(usual), ...grown);
}

async function printTable(headings, parts, print, bench) {
  const wanted = process.env.BENCH_ONLY?.split(',') ?? Object.keys(parts);
  console.log();
  printRow(...headings);
  printRow(...headings.map(() => '---'));
  for (const [name, measure] of Object.entries(parts)) {
    if (wanted.includes(name)) (await measure(bench)).forEach(print);
  }
}

const realFiles = process.argv[2] && resolve(process.env.INIT_CWD ?? '.', process.argv[2]);
const scratch = mkdtempSync(join(tmpdir(), 'rolecall-bench-'));
const [site, peers] = [await serveRolecall(), await servePeers(join(scratch, 'peers'))];
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const bench = {
    scratch,
    realFiles,
    home: mkdirSync(join(scratch, 'home'), { recursive: true }),
    small: layOut(join(scratch, 'small'), 20, realFiles),
    usual: layOut(join(scratch, 'usual'), 500, realFiles),
    large: layOut(join(scratch, 'large'), 5000, realFiles),
    site: site.url,
    peers: peers.url,
    async newPage() {
      const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
      await context.grantPermissions(['clipboard-read', 'clipboard-write']);
      context.setDefaultTimeout(60_000);
      return context.newPage();
    },
  };
  console.log(
    `${cpus().length} × ${cpus()[0].model}, Node ${process.version}, Chromium ${browser.version()}`,
  );
  await printTable(
    ['Work', 'Rolecall', 'Baseline', 'Ratio', 'Target'],
    COMPARISONS,
    printComparison,
    bench,
  );
  await printTable(['Work', '500 files', '5,000 files', 'Growth'], GROWTH, printGrowth, bench);
} finally {
  await browser.close();
  site.stop();
  peers.stop();
  rmSync(scratch, { recursive: true });
}
