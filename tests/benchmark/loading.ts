import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { build } from 'esbuild';
import sirv from 'sirv';
import { listen } from '../../cli/listen.ts';
import { findBrowser } from '../../cli/real/browser.ts';
import { atLeast, milliseconds, ratio, row } from './measure.ts';
import { puzzle } from './programs.ts';

const ROUNDS = 9;
const PUZZLE = JSON.stringify(puzzle);
const ENGINE262 = '/node_modules/@engine262/engine262/lib/engine262.mjs';
const LOOPSCOPE = `(await (await (await import('/dist/api/index.js')).createEngine()).run(${PUZZLE})).output.map(({ text }) => text)`;
const PUBLISHED = `(await Promise.all([import('/build/benchmark/host.js'), import('${ENGINE262}')]))[0].trace(${PUZZLE}).lines`;
const MINIFIED = `(await import('/build/benchmark/minified.js')).trace(${PUZZLE}).lines`;
// The pause lets the browser finish starting.
const PAGE = "<script>setTimeout(() => new Worker('/worker.js', { type: 'module' }), 1000)</script>";
const workerFor = (lines) => `const start = performance.now();
  const body = JSON.stringify({ lines: ${lines}, time: performance.now() - start });
  fetch('/result', { method: 'POST', body });`;
const FLAGS =
  '--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update';

/** In a browser of its own, so that nothing is cached, and with no driver, whose debugger slows each request. */
async function load(lines) {
  const files = sirv('.', { dev: true });
  let report: (result: unknown) => void;
  const result = new Promise((resolve) => {
    report = resolve;
  });
  const site = await listen((request, response) => {
    if (request.url === '/result') report(json(request));
    else if (request.url === '/') response.setHeader('content-type', 'text/html').end(PAGE);
    else if (request.url === '/worker.js') response.setHeader('content-type', 'text/javascript').end(workerFor(lines));
    else files(request, response);
  });
  const profile = await mkdtemp(join(tmpdir(), 'loopscope-'));
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const flags = [
    ...FLAGS.split(' '),
    ...asRoot,
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    `--user-data-dir=${profile}`,
  ];
  const browser = spawn(findBrowser('chromium'), [...flags, site.url], { stdio: 'ignore' });
  try {
    return await result;
  } finally {
    browser.kill();
    await Promise.all([once(browser, 'exit'), site.close()]);
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** From the Worker's `import()` to the first puzzle's lines. */
export async function* loading() {
  const bundle = (name, options) =>
    build({
      entryPoints: { [name]: 'tests/benchmark/engine262.ts' },
      outdir: 'build/benchmark',
      bundle: true,
      format: 'esm',
      ...options,
    });
  await bundle('host', { alias: { '@engine262/engine262': ENGINE262 }, external: [ENGINE262] });
  await bundle('minified', { minify: true });

  const times = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    const results = [await load(LOOPSCOPE), await load(PUBLISHED), await load(MINIFIED)];
    for (const [index, { lines, time }] of results.entries()) {
      assert.deepEqual(lines, results[0].lines);
      times[index].push(time);
    }
  }
  const [ours, published, minified] = times.map((all) => Math.min(...all));
  const detail = (theirs) => `${milliseconds(ours)} and ${milliseconds(theirs)}`;
  yield atLeast(
    'Loading and the first puzzle in a Chromium Worker, against engine262',
    published / ours,
    3,
    detail(published),
  );
  yield row('The same, with engine262 minified', ratio(minified / ours), detail(minified));
}
