// Prints the longest main-thread task while typing, playing and scrubbing large runs in the built playground.
// It counts the thread's own CPU time, so that other programs on the machine do not add to it.
import { launchPlaywright } from '../support/browsers.ts';
import { serveFolder } from '../support/server.ts';
import { button, settled } from './actions.ts';

const PROGRAMS = {
  'a million steps': 'const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));\nconsole.log(fib(26));\n',
  '10,000 queued items': 'Array.from({ length: 10000 }, (_, i) => setTimeout(() => console.log(i)));\n',
};

const [site, browser] = await Promise.all([serveFolder('dist/site'), launchPlaywright()]);
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });

async function longestTask(act: () => Promise<unknown>) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline', 'devtools.timeline'] });
  await act();
  await settled(page);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const { frames } = traceEvents.find(({ name }) => name === 'TracingStartedInBrowser').args.data;
  const { processId } = frames.find(({ parent }) => !parent);
  const main = traceEvents.find(({ pid, args }) => pid === processId && args?.name === 'CrRendererMain');
  const tasks = traceEvents.filter(({ name, pid, tid }) => name === 'RunTask' && pid === main.pid && tid === main.tid);
  return `${(tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur), 0) / 1000).toFixed(0)} ms`;
}

async function scrub() {
  const { x, y, width, height } = await page.getByRole('slider', { name: 'Step', exact: true }).boundingBox();
  await page.mouse.move(x + width - 5, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 40 });
  await page.mouse.up();
}

async function play() {
  await button(page, 'Play').click();
  await page.waitForTimeout(3000);
  await button(page, 'Pause').click();
}

try {
  await page.goto(site.url);
  await page.getByLabel('Speed').selectOption('8');
  const rows = {};
  for (const [name, source] of Object.entries(PROGRAMS)) {
    await page.locator('ls-monaco').click();
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.insertText(source);
    await settled(page);
    rows[name] = {
      steps: await page.evaluate(() => document.querySelector('ls-playground').session.run.steps),
      typing: await longestTask(() => page.keyboard.type('// a note', { delay: 150 })),
      scrubbing: await longestTask(scrub),
      playing: await longestTask(play),
    };
  }
  console.table(rows);
} finally {
  await Promise.all([site.close(), browser.close()]);
}
