import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';

const engine = await createEngine();

test.each([
  [{ host: 'deno' }, 'Unknown host "deno". The hosts are chromium'],
  [{ hots: 'node' }, 'Unknown option hots'],
  [{ routes: { a: { latency: [9, 1] } } }, 'Bad option routes.a.latency'],
  [{ routes: { a: { status: '200' } } }, 'Bad option routes.a.status'],
  [{ limits: { steps: -1 } }, 'Bad option limits.steps'],
  [{ inputs: [{ type: 'hover' }] }, 'Bad option inputs.0.type'],
  [{ host: 'node', schedule: [99] }, 'Bad option schedule'],
  [null, 'Bad options'],
])('%j is refused', async (options, message) => {
  await expect(engine.run('setTimeout(() => {}); setImmediate(() => {});', options)).rejects.toThrow(message);
});

test('a run says when a step does not exist, or it has been disposed', async () => {
  const run = await engine.run('1');
  expect(() => run.stateAt(run.steps)).toThrow(RangeError);
  expect(() => run.stateAt(0.5)).toThrow(RangeError);
  run.dispose();
  run.dispose();
  expect(() => run.stateAt(0)).toThrow('disposed');
});

const BUSY = `setTimeout(() => console.log('timer'), 1);
  fetch('http://example.com/a').then((response) => response.text()).then(console.log, () => {});
  if (typeof document === 'object') document.body.onclick = () => requestAnimationFrame(() => {});
  else require('fs').readFile('a', () => setImmediate(() => {}));`;

const amount = fc.oneof({ arbitrary: fc.double({ min: 0, max: 500, noNaN: true }), weight: 20 }, fc.nat(), fc.double());
const text = fc.oneof(fc.constantFrom('a', '*', 'body', 'b', '__proto__', '<b>x</b>'), fc.string({ unit: 'binary' }));
const some = (model) => fc.record(model, { requiredKeys: [] });
const plausible = some({
  host: fc.constantFrom(...engine.hosts.map(({ id }) => id)),
  module: fc.boolean(),
  html: text,
  seed: fc.integer(),
  schedule: fc.array(fc.nat(2)),
  window: some({ lateness: amount, io: amount }),
  files: fc.dictionary(text, text),
  routes: fc.dictionary(
    text,
    some({
      status: fc.integer({ min: 200, max: 599 }),
      body: text,
      headers: fc.dictionary(text, text),
      fail: fc.boolean(),
      latency: fc.oneof(
        amount,
        fc.tuple(amount, amount).map((range) => range.sort((a, b) => a - b)),
      ),
    }),
  ),
  inputs: fc.array(
    fc.oneof(
      fc.record({ type: fc.constant('click'), time: fc.nat(400), target: text }),
      fc.record({ type: fc.constant('key'), time: fc.nat(400), target: text, key: text }),
    ),
  ),
  limits: some(
    Object.fromEntries(Object.keys(engine.defaults.limits).map((name) => [name, fc.integer({ min: 1, max: 2000 })])),
  ),
});

test('any options give a whole run or a clear refusal', { timeout: 120_000 }, async () => {
  let ran = 0;
  const property = fc.asyncProperty(fc.oneof({ arbitrary: plausible, weight: 9 }, fc.anything()), async (options) => {
    const run = await engine.run(BUSY, options).catch((error) => {
      expect(error.message).toMatch(/^(Bad option|Unknown (option|host))/);
    });
    if (!run) return;
    ran++;
    expect(run.stateAt(run.steps - 1).event.kind).toBe('end');
    expect(run.timeline().every(({ startStep, endStep }) => startStep <= endStep)).toBe(true);
    await run.inspect(run.steps >> 1);
    run.dispose();
  });
  await fc.assert(property, { seed: 8, numRuns: Number(process.env.FUZZ_RUNS ?? 400) });
  expect(ran).toBeGreaterThan(100);
});
