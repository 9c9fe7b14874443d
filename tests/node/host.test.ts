import { describe, expect, test, vi } from 'vitest';
import { readAsset } from '../../wasm-bindings/assets.ts';
import { createEngine } from '../../wasm-bindings/index.ts';
import { node } from '../../web/messages/en/node.ts';
import { steps } from '../../web/messages/en/steps.ts';
import { Narrator } from '../../web/messages/narrator.ts';
import { recordings } from '../support/cases.ts';

vi.mock('../../wasm-bindings/assets.ts', { spy: true });

const HOSTS = ['node26', 'node24', 'node22', 'node20', 'node18', 'node10'];
const PAIR = "setTimeout(() => console.log('timeout'), 0);\nsetImmediate(() => console.log('immediate'));";
const engine = await createEngine();
const textsOf = ({ output }) => output.map(({ text }) => text);
const narratorOf = ({ host, end }) => new Narrator({ host, end, words: node }, 'en');

describe.each(HOSTS)('%s', (host) => {
  test('a 0 ms timer races an immediate at the top level', async () => {
    const { orders, complete } = await engine.orders(PAIR, { host });
    expect(complete).toBe(true);
    expect(orders.map(textsOf).sort()).toEqual([
      ['immediate', 'timeout'],
      ['timeout', 'immediate'],
    ]);
    const { schedule } = orders.find((order) => textsOf(order)[0] === 'immediate');
    const run = await engine.run(PAIR, { host, schedule });
    const [decision] = await run.decisions();
    expect(narratorOf(run).decision(decision).text).toMatch(/^less than 1 ms had passed when the loop started/);
  });

  test('inside an I/O callback, the immediate always wins', async () => {
    const { orders, complete } = await engine.orders(`require('fs').readFile(__filename, () => { ${PAIR} });`, {
      host,
    });
    expect({ complete, orders: orders.map(textsOf) }).toEqual({ complete: true, orders: [['immediate', 'timeout']] });
  });

  test('timers, promises and ticks load no guest library', async () => {
    const fresh = await createEngine();
    vi.mocked(readAsset).mockClear();
    const source = `${PAIR}
      const interval = setInterval(() => clearInterval(interval), 5).unref();
      process.nextTick(async () => console.log('tick', await Promise.resolve(1)));`;
    expect((await fresh.run(source, { host })).output).toHaveLength(3);
    expect(vi.mocked(readAsset).mock.calls.filter(([url]) => url.pathname.endsWith('.bin'))).toEqual([]);
  });
});

test('the race is found wherever in a millisecond the timer is set', async () => {
  for (let lines = 0; lines < 70; lines += 2) {
    const source = `${"console.log('before');".repeat(lines)} ${PAIR} ${"console.log('after');".repeat(3 * Math.sign(lines))}`;
    expect((await engine.orders(source, { host: 'node26' })).orders, `after ${lines} lines`).toHaveLength(2);
  }
});

test.each(['node10', 'node26'] as const)(
  'on %s, it is found while another timer keeps the ticks in place',
  async (host) => {
    const prelude = `const { performance } = require('perf_hooks');
    const busy = (time) => { for (const end = performance.now() + time; performance.now() < end; ); };
    setTimeout(() => {}, 500);`;
    for (let tenths = 0; tenths < 10; tenths++) {
      const count = async (after: number) =>
        (await engine.orders(`${prelude} busy(${tenths / 10}); ${PAIR} busy(${after});`, { host })).orders.length;
      expect([await count(0.7), await count(1.2)], `at ${tenths} tenths`).toEqual([2, 1]);
    }
  },
);

test('every kind, place, phase and rule in the recorded cases has words of its own', async () => {
  const known = new Set(Object.keys({ ...steps.english.items, ...node.english.items, ...node.english.notes }));
  const unknown = new Set();
  for (const { source, options } of recordings('node').filter(({ host }) => /10|26/.test(host))) {
    const run = await engine.run(source, options);
    const ids = run.events(0, 2000).flatMap(({ item, rule }) => [item?.kind, rule]);
    for (const id of ids) if (id && !known.has(id)) unknown.add(id);
    run.dispose();
  }
  expect([...unknown]).toEqual([]);
  const { places, phases } = engine.hosts.find(({ id }) => id === 'node26');
  expect(Object.keys(node.english.places)).toEqual(places.map(({ id }) => id));
  expect(Object.keys(node.english.phases)).toEqual(phases.map(({ id }) => id));
});

test.each([
  ['setTimeout(function ring() {}, 40);', /block for up to 40 ms, until the `setTimeout` callback `ring` is due/],
  ['setImmediate(() => {});', /will not block, because an immediate is waiting/],
  ["require('crypto').pbkdf2('a', 'b', 1e5, 8, 'sha1', () => {});", /block until some I\/O is finished/],
  ["require('net').createServer().listen(80);", /block for ever/],
])('poll says how long it blocks for %s', async (source, sentence) => {
  const run = await engine.run(source, { host: 'node26' });
  const narrator = narratorOf(run);
  expect(run.events(0, run.steps).map((event) => narrator.step(event).text)).toContainEqual(
    expect.stringMatching(sentence),
  );
});

test.each([
  ["setTimeout(() => { throw new TypeError('boom'); });", 'node26', 'uncaught', 1],
  ["Promise.reject(new Error('boom'));", 'node18', 'uncaught', 1],
  ["Promise.reject(new Error('boom'));", 'node10', 'idle', 0],
  ["process.on('uncaughtException', (error) => { throw error; }); throw 1;", 'node26', 'uncaught', 7],
  ["process.on('exit', () => process.exit(5)); process.exit(2);", 'node26', 'exit', 5],
  ["import 'https://example.com/a.js';", 'node26', 'uncaught', 1],
  ["process.exitCode = '3';", 'node18', 'idle', 3],
  ['await new Promise(() => {});', 'node26', 'idle', 13],
])('%s on %s ends as %s, with the code %i', async (source, host, reason, exitCode) => {
  const { end } = await engine.run(source, { host });
  expect([end.reason, end.exitCode ?? 0]).toEqual([reason, exitCode]);
});

test.each([
  ["new (require('worker_threads').Worker)(__filename);", 'worker_threads.Worker'],
  ["require('child_process').exec('ls');", "require('child_process')"],
  ["import express from 'express';", "import 'express'"],
  ["try { require('fs').watch('.'); } catch {}", 'fs.watch'],
  ["process.stdin.on('data', console.log);", 'process.stdin'],
  ['process.stdout.clearLine();', 'process.stdout.clearLine'],
])('%s is named as not modelled', async (source, api) => {
  expect((await engine.run(source, { host: 'node26' })).end).toMatchObject({ reason: 'unsupported', api });
});

test.each([
  ['global.a?.b;', 'optional chaining'],
  ['class A { size = 1; }', 'class fields'],
  ["import fs from 'fs';", 'import and export'],
  ['await 1;', 'await outside an async function'],
])('Node 10 refuses %s before anything runs', async (line, syntax) => {
  const { end, output } = await engine.run(`console.log('a ?. b');\n${line}`, { host: 'node10' });
  expect(end).toMatchObject({ reason: 'syntax-error', line: 2, message: expect.stringContaining(syntax) });
  expect(textsOf({ output })).not.toContain('a ?. b');
});

test('files come from the options, and a write stays inside its run', async () => {
  const source =
    "const fs = require('fs'); fs.appendFileSync('notes.txt', '!'); console.log(fs.readFileSync('notes.txt', 'utf8'));";
  const options = { host: 'node26', files: { 'notes.txt': 'hello' } };
  expect(textsOf(await engine.run(source, options))).toEqual(['hello!']);
  expect(textsOf(await engine.run(source, options))).toEqual(['hello!']);
});

test('`fetch` and `https.get` are answered by the same routes', async () => {
  const source = `fetch('https://example.com/a').then((response) => response.text()).then(console.log);
    require('https').get('https://example.com/b', (response) => response.setEncoding('utf8').on('data', console.log));`;
  const routes = {
    'https://example.com/a': { body: 'slow', latency: 90 },
    'https://example.com/b': { body: 'quick', latency: 9 },
  };
  expect(textsOf(await engine.run(source, { host: 'node26', routes }))).toEqual(['quick', 'slow']);
});
