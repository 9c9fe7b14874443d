import { expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';
import { execute } from '../support/command.ts';

const engine = await createEngine();
const patient = { realTime: 120_000 };

test('an endless microtask chain names what it starves, and keeps the trace so far', async () => {
  const source = `console.log('before');
    const spin = () => queueMicrotask(spin);
    setTimeout(() => console.log('never'));
    spin();`;
  const run = await engine.run(source, { limits: { callbacks: 5000 } });
  expect(run.end).toMatchObject({ reason: 'limit', limit: 'callbacks', endless: 'microtasks' });
  expect(run.end.message).toContain("the microtask queue never empties, so the timeout on line 3 can't run");
  expect(run.output.map(({ text }) => text)).toEqual(['before']);
  expect(run.stateAt(run.steps - 1).event.kind).toBe('end');
});

test.each([
  ['operations', 'for (;;) try { for (;;); } catch {} finally {}', { operations: 100_000 }],
  ['operations', '(async () => { for (;;); })().catch(() => console.log("caught"))', { operations: 100_000 }],
  [
    'heapBytes',
    'const all = []; for (;;) try { all.push("x".repeat(1e5) + all.length); } catch {}',
    { heapBytes: 2 ** 23 },
  ],
  ['heapBytes', 'try { new Uint8Array(2 ** 30); } catch { console.log("caught"); }', {}],
  ['realTime', '/(a+)+$/.test("a".repeat(60) + "b")', { realTime: 100 }],
  ['realTime', 'const big = Array(2e5).fill(1); for (;;) big.slice().sort();', { realTime: 100 }],
  ['realTime', 'Array(2 ** 32 - 1).join("")', { realTime: 100 }],
  ['realTime', '[].includes.call({ length: 2 ** 53 - 1 }, 1)', { realTime: 100 }],
  ['realTime', '[].reverse.call({ length: 2 ** 53 - 1 })', { realTime: 100 }],
  ['realTime', 'console.log("a".repeat(1e7).indexOf("a".repeat(1e6) + "b"))', { realTime: 100 }],
  ['realTime', 'console.log("a".repeat(1e7).split("a".repeat(1e6) + "b"))', { realTime: 100 }],
  ['time', 'setInterval(() => {}, 1000)', { time: 10_000 }],
  ['steps', 'setInterval(() => {}, 1000)', { steps: 1000 }],
  ['sourceBytes', `// ${'한'.repeat(400)}`, { sourceBytes: 1000 }],
])('the limit on %s stops %s', async (limit, source, limits) => {
  const run = await engine.run(source, { limits: { ...patient, ...limits } });
  expect(run.end).toMatchObject({ reason: 'limit', limit });
  expect(run.output).toEqual([]);
});

test.each([
  ['new Uint8Array(5e7)', 'big.reverse()'],
  ['new Uint8Array(5e6)', 'big.sort()'],
  ['"a".repeat(2e7), same = "a".repeat(2e7)', 'big === same'],
  ['1n << 200_000n', 'big * big'],
  ['2e7', '"".padEnd(big, "ab")'],
])('a loop of slow operations on %s is stopped within a few turns', async (big, slow) => {
  const run = await engine.run(`const big = ${big}; for (;;) ${slow};`, { limits: { realTime: 50 } });
  expect(run.end).toMatchObject({ reason: 'limit', limit: 'realTime' });
  expect(run.steps).toBeLessThan(500);
});

test('compiling is stopped too', async () => {
  const names = Array.from({ length: 60_000 }, (_, index) => `let a${index};`);
  const run = await engine.run(`{ ${names.join('')} }`, { limits: { realTime: 50 } });
  expect(run.end).toMatchObject({ reason: 'limit', limit: 'realTime' });
});

test.each([
  ['a million empty lines', '\n'.repeat(1e6)],
  ['what may be ever more type arguments', `f(${'<T>('.repeat(60)}`],
])('a syntax error after %s is found', async (_, before) => {
  expect((await engine.run(`${before}a b`)).end.reason).toBe('syntax-error');
});

test('a loop of ten million turns folds, and gives the right result', { timeout: 120_000 }, async () => {
  const source = '{ let sum = 0; for (let i = 0; i < 1e7; i++) sum += i; console.log(sum); }';
  const run = await engine.run(source, { limits: patient });
  expect(run.output[0].text).toBe('49999995000000');
  expect(run.stateAt(run.findStep(0, 1, { kinds: ['fold'] })).event.amount).toBe(2 * (1e7 - 1000) + 1);
});

test('a signal stops a run from its progress callback', async () => {
  const stop = new AbortController();
  const run = await engine.run('for (;;);', { limits: patient, signal: stop.signal, onProgress: () => stop.abort() });
  expect(run.end).toMatchObject({ reason: 'limit', limit: 'aborted' });
});

test('an error in the progress callback reaches the caller, and the engine goes on', async () => {
  const onProgress = () => {
    throw new Error('mine');
  };
  await expect(engine.run('for (;;);', { onProgress })).rejects.toThrow('mine');
  expect((await engine.run('console.log(1)')).output).toHaveLength(1);
});

test.each(['chromium', 'node'])('a syntax error has its line and column on %s, and nothing runs', async (host) => {
  const run = await engine.run("console.log('😀');\nconst 한 = '😀' +* 2;", { host });
  expect(run.end).toMatchObject({ reason: 'syntax-error', line: 2, column: 17 });
  expect(run.output.filter(({ level }) => level === 'log')).toEqual([]);
});

test.each(['run', 'orders'])('%s says so when the real stack runs out first', async (command) => {
  const args = ['--stack-size=120', 'dist/cli/main.js', command, '-'];
  const { code, stderr } = await execute(process.execPath, args, { input: '('.repeat(100_000) });
  expect([code, stderr]).toEqual([3, 'stdin: The code is nested more deeply than there is stack for.\n']);
});

test.each([
  ['a function', 'const f = function (n) { LOOP return sum + this.base + arguments.length; }; f.call({ base: 1 }, 9)'],
  ['a constructor', 'class A { constructor() { LOOP this.sum = sum + (new.target === A ? 2 : 0); } } new A().sum'],
  ['a generator', 'function* g() { LOOP yield sum; yield 2; } [...g()].reduce((a, b) => a + b)'],
  ['a getter that throws', 'let got; try { ({ get a() { LOOP throw sum; } }).a; } catch (sum) { got = sum + 2; } got'],
  ['a deep recursion', 'const f = (n) => { if (n) return [n - 1].map(f)[0]; LOOP return sum + 2; }; f(400)'],
])('a long loop in %s goes on rightly in new calls of the interpreter', async (_, text) => {
  const loop = 'let sum = 0; const half = (n) => n / 2; for (let i = 0; i < 2e5; i++) sum += half(i);';
  const source = `console.log(eval(${JSON.stringify(text.replace('LOOP', loop))}))`;
  expect((await engine.run(source, { limits: patient })).output).toMatchObject([{ text: '9999950002' }]);
});
