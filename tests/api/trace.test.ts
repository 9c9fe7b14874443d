import { describe, expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';

const engine = await createEngine();

const statesOf = (run) => Array.from({ length: run.steps }, (_, step) => run.stateAt(step));
const textOf = (source, range) => source.slice(range.start, range.end);
const changes = (values) => values.filter((value, index) => value !== values[index - 1]);

describe.each(['chromium', 'node'])('on %s', (host) => {
  test('the stack follows calls and returns, native ones too', async () => {
    const source = `const pour = () => { console.log('pour'); };
      const brew = () => { console.log('boil'); pour(); console.log('serve'); };
      brew();`;
    const stacks = statesOf(await engine.run(source, { host })).map(({ stack }) =>
      stack.map(({ name }) => name).join(' '),
    );
    expect(changes(stacks).filter(Boolean)).toEqual([
      '(script)',
      '(script) brew',
      '(script) brew console.log',
      '(script) brew',
      '(script) brew pour',
      '(script) brew pour console.log',
      '(script) brew pour',
      '(script) brew',
      '(script) brew console.log',
      '(script) brew',
      '(script)',
    ]);
  });

  test('a timer waits outside the queues until it is due', async () => {
    const run = await engine.run('setTimeout(function ring() {}, 500); setTimeout(() => {}, 100);', { host });
    const has = (items) => items.some(({ name }) => name === 'ring');
    const places = statesOf(run).map(({ waiting, queues, stack, time }) => {
      if (has(Object.values(queues).flat())) return time >= 500 ? 'queued' : 'queued early';
      return has(waiting) ? 'waiting' : has(stack) && 'running';
    });
    expect(changes(places).filter(Boolean)).toEqual(['waiting', 'queued', 'running']);
  });

  test('ranges stay exact after text outside ASCII', async () => {
    const source = `// 안녕 😀\r\nconst 名 = '😀'; console.log(名, '你好');`;
    const [{ range, text }] = (await engine.run(source, { host })).output;
    expect(text).toBe('😀 你好');
    expect(textOf(source, range)).toBe("console.log(名, '你好')");
    expect(range).toMatchObject({ line: 2, column: 17 });
  });

  test('a busy-wait ends, and makes a timer late', async () => {
    const source = `const start = Date.now();
      setTimeout(() => console.log(Math.floor((Date.now() - start) / 100)), 10);
      while (Date.now() < start + 5000) {}`;
    const run = await engine.run(source, { host, limits: { realTime: 60_000 } });
    expect(run.output.map(({ text }) => text)).toEqual(['50']);
    expect(run.steps).toBeLessThan(10_000);
  });
});

test('an async function leaves the stack at its await, and resumes there', async () => {
  const source = 'async function nap() { await 7; console.log(1); } nap();';
  const events = (await engine.run(source)).events(0, 99).filter(({ name }) => name === 'nap');
  expect(events.map(({ kind }) => kind)).toEqual(['call', 'suspend', 'resume', 'return']);
  expect(events.slice(1, 3).map(({ range }) => textOf(source, range))).toEqual(['await 7', 'await 7']);
});

test('the hidden jobs of resolving with a promise are items like any other', async () => {
  const run = await engine.run('Promise.resolve().then(() => Promise.resolve()).catch(() => {}).then(() => {});');
  const started = run.events(0, run.steps).filter(({ kind, from }) => kind === 'start' && from === 'microtask');
  expect(started.map(({ item }) => item.kind)).toEqual(['then', 'resolve-thenable', 'adopt', 'pass-through', 'then']);
});

test('a line leads back through its causes, and an item knows what it waited behind', async () => {
  const run = await engine.run(`setTimeout(function outer() {
    queueMicrotask(function first() {});
    Promise.resolve().then(function second() { console.log('here'); });
  });`);
  const causes = run.causesOf(run.output[0].step);
  expect(causes.map(({ kind, name }) => name || kind)).toEqual(['second', 'outer', expect.stringMatching(/script/)]);
  expect(causes[0].range.line).toBe(3);
  expect(causes[0].waitedBehind.map(({ name }) => name)).toEqual(['outer', 'first']);
});

test('promises show their state, value and waiting reactions', async () => {
  const run = await engine.run(`const gate = new Promise((open) => setTimeout(open, 5, 'open'));
    gate.then(function enter() { throw new RangeError('full'); }).catch(() => {});
    console.log('set');`);
  const [gate, entered] = run.promisesAt(run.output[0].step);
  expect(gate).toMatchObject({ state: 'pending', reactions: [{ name: 'enter' }] });
  expect(entered).toMatchObject({ source: gate.id, reactions: [{ kind: 'catch' }] });
  expect(run.promisesAt(run.steps - 1).map(({ state, value }) => `${state} ${value}`)).toEqual([
    "fulfilled 'open'",
    'rejected RangeError: full',
    'fulfilled undefined',
  ]);
});

test('steps are found by kind and by line, both ways', async () => {
  const run = await engine.run('for (const n of [1, 2]) {\n  console.log(n);\n}');
  const [first, second] = run.output.map(({ step }) => step);
  expect(run.findStep(0, 1, { kinds: ['output'] })).toBe(first);
  expect(run.findStep(run.steps, -1, { kinds: ['output'] })).toBe(second);
  expect(run.findStep(second, 1, { kinds: ['output'] })).toBeUndefined();
  expect(run.stateAt(run.findStep(first, 1, { lines: [2] }))).toMatchObject({ printed: 1, range: { line: 2 } });
});

test('long lists are capped on request, and still counted', async () => {
  const source =
    'for (let i = 500; i > 0; i--) { setTimeout(() => {}, i + 50); queueMicrotask(() => {}); } console.log(0);';
  const run = await engine.run(source);
  const { queues, waiting, counts } = run.stateAt(run.output[0].step, { maxItems: 3 });
  expect([queues.microtask.length, counts.microtask]).toEqual([3, 500]);
  expect(waiting.filter(({ kind }) => kind === 'timeout').map(({ delay }) => Math.round(delay))).toEqual([51, 52, 53]);
  const spans = run.timeline({ maxSpans: 60 });
  expect(spans.length).toBeLessThanOrEqual(60);
  expect(spans.reduce((sum, { count }) => sum + count, 0)).toBe(run.timeline({ maxSpans: 1e6 }).length);
});

test('a seed fixes Math.random', async () => {
  const draw = async (seed) => (await engine.run('console.log(Math.random())', { seed })).output[0].text;
  expect(await draw(3)).toBe(await draw(3));
  expect(await draw(3)).not.toBe(await draw(4));
});

test.each([
  ['chromium', 'setTimeout(() => {\n  null.x;\n});'],
  ['chromium', 'onerror = () => { try { throw 1; } catch {} };\nnull.x;'],
  ['firefox', '(async () => {\n  throw new Error("late");\n})();'],
  ['node', 'setTimeout(() => {\n  null.x;\n});'],
  ['node', '0;\nPromise.reject(new Error("late"));'],
])('on %s, the uncaught error of %j points at the line that threw', async (host, source) => {
  const run = await engine.run(source, { host });
  expect(run.output).toMatchObject([{ level: 'error', range: { line: 2 } }]);
  expect(run.stateAt(run.output[0].step).range.line).toBe(2);
});
