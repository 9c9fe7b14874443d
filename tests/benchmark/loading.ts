import assert from 'node:assert/strict';
import { build } from 'esbuild';
import { launchPlaywright } from '../support/browsers.ts';
import { serveFolder } from '../support/server.ts';
import { atLeast, milliseconds } from './measure.ts';
import { puzzle } from './programs.ts';

const ROUNDS = 7;
const WORKERS = {
  loopscope: `import { createEngine } from '/dist/api/index.js';
    postMessage((await (await createEngine()).run(${JSON.stringify(puzzle)})).output.map(({ text }) => text));`,
  engine262: `import { trace } from '/build/benchmark/engine262.js';
    postMessage(trace(${JSON.stringify(puzzle)}).lines);`,
};

/** From `new Worker` to the first puzzle's lines, each time in a new browser context, so that nothing is cached. */
export async function* loading() {
  const entryPoints = ['tests/benchmark/engine262.ts'];
  await build({ entryPoints, outdir: 'build/benchmark', bundle: true, format: 'esm' });
  const [site, browser] = await Promise.all([
    serveFolder('.', { pages: { '/': '<!doctype html>' } }),
    launchPlaywright(),
  ]);
  const load = async (source) => {
    const page = await browser.newPage();
    await page.goto(site.url);
    const script = source.replace("from '/", `from '${site.url}/`);
    const result = await page.evaluate(async (text) => {
      const url = URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
      const start = performance.now();
      const worker = new Worker(url, { type: 'module' });
      const { data } = await new Promise((done, failed) => Object.assign(worker, { onmessage: done, onerror: failed }));
      return { lines: data, time: performance.now() - start };
    }, script);
    await page.close();
    return result;
  };
  try {
    const best = { loopscope: Number.POSITIVE_INFINITY, engine262: Number.POSITIVE_INFINITY };
    for (let round = 0; round < ROUNDS; round++) {
      const [ours, theirs] = [await load(WORKERS.loopscope), await load(WORKERS.engine262)];
      assert.deepEqual(ours.lines, theirs.lines);
      best.loopscope = Math.min(best.loopscope, ours.time);
      best.engine262 = Math.min(best.engine262, theirs.time);
    }
    const detail = `${milliseconds(best.loopscope)} and ${milliseconds(best.engine262)}`;
    yield atLeast(
      'Loading and the first puzzle in a Chromium Worker, against engine262',
      best.engine262 / best.loopscope,
      3,
      detail,
    );
  } finally {
    await Promise.all([site.close(), browser.close()]);
  }
}
