import { settled } from '../page/actions.ts';
import { launchPlaywright } from '../support/browsers.ts';
import { serveFolder } from '../support/server.ts';
import { milliseconds, row } from './measure.ts';
import { puzzle } from './programs.ts';

const LONGEST_TASK = 50;
const ROUNDS = 5;
const LARGE = {
  'a million steps': 'const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));\nconsole.log(fib(26));\n',
  '10,000 queued items': 'Array.from({ length: 10000 }, (_, i) => setTimeout(() => console.log(i)));\n',
};

/** In the main thread's own CPU time, so that other programs on the machine do not add to it. */
async function longestTask(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'devtools.timeline'] });
  await act(page);
  await settled(page);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const { frames } = traceEvents.find(({ name }) => name === 'TracingStartedInBrowser').args.data;
  const { processId } = frames.find(({ parent }) => !parent);
  const main = traceEvents.find(({ pid, args }) => pid === processId && args?.name === 'CrRendererMain');
  const tasks = traceEvents.filter(({ name, pid, tid }) => name === 'RunTask' && pid === main.pid && tid === main.tid);
  return tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1000;
}

const ACTS = {
  typing: (page) => page.keyboard.type('// a note', { delay: 150 }),
  async scrubbing(page) {
    const { x, y, width, height } = await page.getByRole('slider', { name: 'Step', exact: true }).boundingBox();
    await page.mouse.move(x + width - 5, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 40 });
    await page.mouse.up();
  },
  async playing(page) {
    // In short bursts, since a longer playback would skip to the end of the repetition.
    for (let round = 0; round < ROUNDS; round++) {
      await page.locator('ls-controls .play').click();
      await page.waitForTimeout(400);
      await page.evaluate(() => document.querySelector('ls-playground').session.pause());
    }
  },
};

async function write(page, source) {
  await page.locator('ls-monaco').click();
  await page.evaluate((text) => document.querySelector('ls-playground').session.edit(text), source);
  await settled(page);
  await page.keyboard.press('ControlOrMeta+End');
}

/** Runs in the page: milliseconds from the next key until the frame that shows its run. */
function timeNextKey() {
  const { session } = document.querySelector('ls-playground');
  const { run } = session;
  let pressed = 0;
  addEventListener('keydown', (event) => (pressed = event.timeStamp), { once: true, capture: true });
  window.timed = new Promise((resolve) => {
    const stop = session.subscribe(() => {
      if (session.run === run) return;
      stop();
      requestAnimationFrame(() => resolve(performance.now() - pressed));
    });
  });
}

/** Runs in the page: milliseconds from scrolling to an embed until the frame that shows its first step. */
function timeApproach() {
  return new Promise((resolve) => {
    const start = performance.now();
    addEventListener('loopscope-step', () => requestAnimationFrame(() => resolve(performance.now() - start)));
    document.querySelector('loop-scope').scrollIntoView();
  });
}

async function* playground(browser, site) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${site.url}/index.html`);
  await write(page, `${puzzle}\n`);
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.waitForTimeout(600);
    await page.evaluate(timeNextKey);
    await page.keyboard.press(';');
    times.push(await page.evaluate(() => timed));
  }
  yield row('From a keystroke to the new result', milliseconds(Math.min(...times)), 'a 10-line puzzle, in the page');

  await page.getByLabel('Speed').selectOption('8');
  for (const [name, source] of Object.entries(LARGE)) {
    await write(page, source);
    const steps = await page.evaluate(() => document.querySelector('ls-playground').session.run.steps);
    for (const [doing, act] of Object.entries(ACTS)) {
      const time = await longestTask(page, act);
      const detail = `${steps.toLocaleString('en')} steps`;
      yield row(
        `Longest task, ${doing} with ${name}`,
        milliseconds(time),
        detail,
        `≤ ${LONGEST_TASK} ms`,
        time <= LONGEST_TASK,
      );
    }
  }
  await page.close();
}

async function* embed(browser, site) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage();
    await page.goto(`${site.url}/article`);
    times.push(await page.evaluate(timeApproach));
    await page.close();
  }
  yield row(
    'From scrolling near an embed to its first step',
    milliseconds(Math.min(...times)),
    'empty cache, loopback',
  );
}

/** How quickly the built playground and an embed answer, in Chromium. */
export async function* responsiveness() {
  const article = `<!doctype html><script type="module" src="embed.js"></script>
    <div style="height: 300vh"></div><loop-scope><pre>${puzzle.replaceAll('<', '&lt;')}</pre></loop-scope>`;
  const site = await serveFolder('dist/site', { pages: { '/article': article } });
  const browser = await launchPlaywright();
  try {
    yield* playground(browser, site);
    yield* embed(browser, site);
  } finally {
    await Promise.all([site.close(), browser.close()]);
  }
}
