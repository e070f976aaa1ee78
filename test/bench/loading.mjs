import { gzipSync } from 'node:zlib';
import { medians } from './measure.mjs';

const TEN_MEGABIT = {
  offline: false,
  latency: 40,
  downloadThroughput: 1.25e6,
  uploadThroughput: 1.25e6,
};

/** Milliseconds from navigation until a frame in which `isReady` holds, with an empty cache. */
async function coldLoad(newPage, url, isReady) {
  const page = await newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', TEN_MEGABIT);
  await page.addInitScript(`requestAnimationFrame(function poll() {
    if ((${isReady})()) self.readyAt = performance.now();
    else requestAnimationFrame(poll);
  })`);
  await page.goto(url, { waitUntil: 'commit' });
  const time = await (
    await page.waitForFunction(() => self.readyAt, null, { polling: 250 })
  ).jsonValue();
  await page.context().close();
  return time;
}

const showsMonaco = () => document.querySelector('.view-line');

const showsEditorAndVerdict = () =>
  document.querySelector('textarea') && document.querySelector('[data-testid=headline]');

/** Renames the sub-agent as soon as there is a text area, then waits for the verdict to follow. */
const followsAnEdit = () => {
  const area = document.querySelector('textarea[aria-label="File contents"]');
  // The parser may have made the element, and not yet all its text.
  if (area && document.readyState !== 'loading' && !self.isEdited) {
    self.isEdited = true;
    area.setRangeText('edited-', '---\nname: '.length, '---\nname: '.length);
    area.dispatchEvent(new InputEvent('input', { bubbles: true }));
  }
  return document.querySelector('[data-testid=headline]')?.textContent.includes('edited-');
};

export async function coldLoads({ newPage, site, peers }) {
  const editor = `${site}/editor/`;
  const times = await medians({
    stock: () => coldLoad(newPage, `${peers}/stock/`, showsMonaco),
    usable: () => coldLoad(newPage, editor, showsEditorAndVerdict),
    live: () => coldLoad(newPage, editor, followsAnEdit),
    monaco: () => coldLoad(newPage, editor, showsMonaco),
  });
  const stock = { baseline: 'a stock Monaco page', theirs: times.stock };
  return [
    {
      ...stock,
      work: 'Cold `/editor`: can type, sees the verdict',
      ours: times.usable,
      target: 0.5,
    },
    { ...stock, work: 'Cold `/editor`: the verdict follows an edit', ours: times.live },
    { ...stock, work: 'Cold `/editor`: Monaco has taken over', ours: times.monaco },
  ];
}

async function scriptKilobytes(newPage, url) {
  const page = await newPage();
  const bodies = [];
  page.on('response', (response) => {
    if (new URL(response.url()).pathname.endsWith('.js')) bodies.push(response.body());
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  await page.context().close();
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

export async function docsWeight({ newPage, site, peers }) {
  const ours = await scriptKilobytes(newPage, `${site}/docs/hosts/neox/`);
  const theirs = await scriptKilobytes(newPage, `${peers}/`);
  return [
    {
      work: 'JavaScript on a docs page, gzipped',
      ours,
      baseline: 'an empty Next.js page',
      theirs,
      target: 1.15,
      unit: 'kB',
    },
  ];
}
