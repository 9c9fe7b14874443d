import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';

const engine = await createEngine();
const patient = { maxTime: 120_000 };
const printed = ({ output }) => output.map(({ text }) => text).join(' ');

const RACE = "setTimeout(() => console.log('timer'), 0); setImmediate(() => console.log('immediate'));";
const fetches = (count) => `for (let i = 0; i < ${count}; i++) fetch('/' + i).then(() => console.log(i));`;

test.each([
  ['a timer against an immediate', RACE, 'node', 2],
  ['the same pair inside readFile', `require('fs').readFile(__filename, () => { ${RACE} });`, 'node', 1],
  ['10 ms against 100 ms', 'setTimeout(console.log, 100, 1); setTimeout(console.log, 10, 2);', 'node', 1],
  [
    '10 ms against 100 ms in a browser',
    'setTimeout(console.log, 100, 1); setTimeout(console.log, 10, 2);',
    'chromium',
    1,
  ],
  ['four fetches', fetches(4), 'chromium', 24],
])('%s', async (_, source, host, count) => {
  const { orders, complete } = await engine.orders(source, { host, ...patient });
  expect([orders.length, complete]).toEqual([count, true]);
  expect(printed(orders[0])).toBe(printed(await engine.run(source, { host })));
});

test('a wider window lets timers that are further apart race', async () => {
  const source = 'setTimeout(console.log, 20, 1); setTimeout(console.log, 10, 2);';
  const { orders } = await engine.orders(source, { host: 'node', window: { lateness: 15 } });
  expect(orders.map(printed)).toEqual(['2 1', '1 2']);
});

test('two orders part at a decision', async () => {
  const { orders } = await engine.orders(RACE, { host: 'node' });
  const [usual, other] = await Promise.all(
    orders.map(async ({ schedule }) => (await engine.run(RACE, { host: 'node', schedule })).decisions()),
  );
  const parting = other.findIndex(({ answer }) => answer !== 0);
  expect(usual[parting]).toMatchObject({ answer: 0, topic: other[parting].topic, step: other[parting].step });
});

test('orders stream in, and a search that is cut short says so', async () => {
  const stop = new AbortController();
  const seen = [];
  const onOrder = (order) => seen.push(order) === 5 && stop.abort();
  expect(await engine.orders(fetches(5), { signal: stop.signal, onOrder })).toMatchObject({
    complete: false,
    orders: seen,
  });
  expect(seen).toHaveLength(5);
  expect(await engine.orders(fetches(5), { maxRuns: 1 })).toMatchObject({ complete: false, runs: 1 });
});

const LATENCIES = [12, 19, 26, 33, 40];
const action = fc.record({ delay: fc.option(fc.constantFrom(0, 5, 10, 20, 30)), prints: fc.boolean() });
const program = fc.array(fc.tuple(action, fc.option(action)), { minLength: 2, maxLength: 3 }).map((chains) => {
  let urls = 0;
  const write = ({ delay, prints }, name, inner = '') => {
    const callback = `() => { shared = shared * 7 + ${name}; ${prints ? 'console.log(shared);' : ''} ${inner} }`;
    if (delay === null && urls < 2) return `fetch('http://example.com/url${urls++}').then(${callback});`;
    return `setTimeout(${callback}, ${delay ?? 15});`;
  };
  const code = chains.map(([outer, inner], index) => write(outer, index + 1, inner ? write(inner, index + 4) : ''));
  return `let shared = 0; ${code.join('\n')} setTimeout(() => console.log(shared), 200);`;
});

// tests/engine/explorer_test.cpp shows that the search finds no more than that, where every timing can be tried.
test('the search lists what each exact timing gives, and its schedules replay', { timeout: 120_000 }, async () => {
  const routes = (first, second) => ({ url0: { latency: first }, url1: { latency: second } });
  const property = fc.asyncProperty(program, fc.constantFrom('chromium', 'firefox', 'node'), async (source, host) => {
    const ranged = { host, routes: routes([12, 40], [12, 40]) };
    const { orders, complete } = await engine.orders(source, { ...ranged, ...patient });
    expect(complete).toBe(true);
    const outputOf = async (options) => {
      const run = await engine.run(source, options);
      run.dispose();
      return printed(run);
    };
    for (const order of orders) expect(await outputOf({ ...ranged, schedule: order.schedule })).toBe(printed(order));
    for (const first of LATENCIES) {
      for (const second of LATENCIES)
        expect(orders.map(printed)).toContain(await outputOf({ host, routes: routes(first, second) }));
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 40 });
});

// Node 10, 18, 20 and 26 each put the timer first in most of 50 runs of such a puzzle, and the immediate in the rest.
test.each(['node26', 'node10'])('on %s, a script that goes on printing usually makes its timer due', async (host) => {
  const source = `console.log('start'); ${RACE} setTimeout(console.log, 3, 'late'); ${"console.log('more');".repeat(8)}`;
  const ending = (result) => printed(result).replace(/.*more /, '');
  const { orders } = await engine.orders(source, { host });
  expect(orders.map(ending)).toEqual(['timer immediate late', 'immediate timer late']);
  expect(ending(await engine.run(source, { host }))).toBe('timer immediate late');
});
