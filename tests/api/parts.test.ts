import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';

// Each gets an engine of its own, which has loaded only its first module.
test.each([
  ["'한é'.normalize('NFD').length", '5'],
  ["/^\\p{Script=Hangul}\\p{Lu}\\p{Emoji}$/u.test('한É😀')", 'true'],
  ["'éß'.toUpperCase() + ((한) => 한)(1)", 'ÉSS1'],
  ['2n ** 70n', '1180591620717411303424n'],
  ['new Float32Array([0.5, 2]).reduce((a, b) => a + b)', '2.5'],
])('%s is right on a new engine, in a run and in a search', async (expression, text) => {
  const source = `setTimeout(() => console.log(${expression}));`;
  expect((await (await createEngine()).run(source)).output).toMatchObject([{ text }]);
  expect((await (await createEngine()).orders(source)).orders).toMatchObject([{ output: [{ text }] }]);
});

test('a trace can still be read after a later run has made the engine start again', async () => {
  const engine = await createEngine();
  const first = await engine.run('const kept = [1]; setTimeout(() => console.log(kept[0]));');
  const before = first.events(0, first.steps);
  await Promise.all([engine.run("'é'.normalize()"), engine.run('new Proxy({}, {}).x'), engine.run('console.log({})')]);
  expect(first.events(0, first.steps)).toEqual(before);
  expect((await first.inspect(first.steps - 1)).globals).toMatchObject([{ name: 'kept' }]);
});

test.each(['chromium', 'node'])('an everyday snippet on %s is run, searched and read with one module', async (host) => {
  const compile = vi.spyOn(WebAssembly, 'compile');
  const engine = await createEngine();
  const source = `const wait = (ms) => new Promise((done) => setTimeout(done, ms));
    for (let i = 0; i < 40; i++) wait(i % 7).then(() => console.log('한', i));
    clearTimeout(setTimeout(() => {}));`;
  const run = await engine.run(source, { host });
  for (let step = 0; step < run.steps; step += 7) {
    const { running } = run.stateAt(step, { maxItems: 3 });
    expect(run.causesOf(step)[0]).toEqual(running && run.item(running.id));
    expect(run.promisesAt(step).length).toBeLessThanOrEqual(80);
    expect(run.paintAt(step)).toBeUndefined();
  }
  expect(run.events(0, run.steps)).toHaveLength(run.steps);
  expect(run.findStep(0, 1, { kinds: ['end'], lines: [9] })).toBe(run.stepAtTime(1e9));
  expect(run.timeline({ maxSpans: 10 }).length).toBeLessThan(run.timeline().length);
  expect(await run.decisions()).toBeInstanceOf(Array);
  expect((await engine.orders(source, { host, maxRuns: 20 })).orders[0].output).toEqual(run.output);
  run.dispose();
  expect(compile).toHaveBeenCalledTimes(1);
  compile.mockRestore();
});

test('a deep recursion is run, searched and inspected', async () => {
  const engine = await createEngine();
  const source = `const count = (n) => n ? [n].reduce((_, at) => 1 + count(at - 1), 0) : (console.log('bottom'), 0);
    setTimeout(() => console.log(count(1500))); setImmediate(() => console.log('immediate'));`;
  const run = await engine.run(source, { host: 'node' });
  expect(run.output.map(({ text }) => text).sort()).toEqual(['1500', 'bottom', 'immediate']);
  const bottom = run.output.find(({ text }) => text === 'bottom').step;
  expect(run.stateAt(bottom, { maxItems: 5000 }).stack.length).toBeGreaterThan(4500);
  expect(JSON.stringify((await run.inspect(bottom)).frames)).toContain('"at"');
  expect((await engine.orders(source, { host: 'node' })).orders).toHaveLength(2);
  expect((await engine.run('console.log(1)')).output).toMatchObject([{ text: '1' }]);
  expect(run.events(0, run.steps)).toHaveLength(run.steps);
});

test('the built API starts from one script, with no second request before the engine', () => {
  const entry = readFileSync('dist/api/index.js', 'utf8');
  expect(entry).toContain('createEngine');
  expect(entry).not.toMatch(/\bfrom ?["'`]\./);
});
