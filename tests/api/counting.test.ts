import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';

const engine = await createEngine();
const printed = ({ output }) => output.map(({ text }) => text).join(' ');
const foldedSteps = (run) =>
  run.events(0, run.steps).reduce((sum, { kind, amount }) => sum + (kind === 'fold' ? amount : 1), 0);

test.each([
  ['let i; for (i = 0; i < 1e9; i++) {} console.log(i)', '1000000000'],
  ['for (var i = 0; i < 10 ** 10; i += 3); console.log(i)', '10000000002'],
  ['"use strict"; let n = 0; for (let j = 1; j <= 1e9; j++) { n++; } console.log(n)', '1000000000'],
  ['let sum = 0.5; for (let i = 0; i < 1e7; i++) sum += i + 1e9; console.log(sum)', '10049999994483500'],
  [
    'let n = 0; for (let i = 0; i < 100; i++) for (let j = 0; j < 1e5; j++) for (let k = 0; k < 100; k++) n++; console.log(n)',
    '1000000000',
  ],
  ['const next = (n) => n + 1; let n = 0; for (let i = 0; i < 1e9; i++) n = next(n); console.log(n)', '1000000000'],
  ['(function block(n) { while (n--); console.log(n); })(2e9)', '-1'],
  [
    'let i = 0; (function count() { do { i++; } while (i % 1e6 != 0); i < 1e8 ? setTimeout(count) : console.log(i); })()',
    '100000000',
  ],
  [
    'setTimeout(() => console.log(Date.now() - start > 900), 100); const start = Date.now(); for (let i = 0; i < 1e9; i++);',
    'true',
  ],
])('%s ends within a million operations', async (source, text) => {
  for (const host of ['chromium', 'node']) {
    const run = await engine.run(source, { host, limits: { operations: 1e6 } });
    expect([run.end.reason, printed(run)]).toEqual(['idle', text]);
  }
});

test.each([
  ['function fib(n) { if (n <= 2) return 1; return fib(n - 1) + fib(n - 2); } console.log(fib(41))', '165580141'],
  ['console.log((function f(n) { if (n < 2) return n; const a = f(n - 1); return a + f(n - 2); })(50))', '12586269025'],
  ['const c = (n, k) => (k === 0 || k === n ? 1 : c(n - 1, k - 1) + c(n - 1, k)); console.log(c(26, 13))', '10400600'],
])('%s is worked out', async (source, text) => {
  const run = await engine.run(source, { limits: { steps: 20_000, operations: 1e6, realTime: 60_000 } });
  expect([run.end.reason, printed(run)]).toEqual(['idle', text]);
});

test('a recursion that is worked out still runs out of depth', async () => {
  const source = `const down = (n) => (n ? down(n - 1) + 1 : 0); let deepest;
    try { for (deepest = 0; ; deepest++) down(deepest); } catch { console.log(deepest); }`;
  const limits = { callDepth: 300, realTime: 60_000 };
  const [quick, whole] = [
    await engine.run(source, { limits: { ...limits, loopTurns: 5 } }),
    await engine.run(source, { limits }),
  ];
  expect(printed(quick)).toBe(printed(whole));
});

test('a bound that is an object is asked every turn', async () => {
  const source =
    'let asked = 0; const end = { valueOf: () => (asked++, 5000) }; for (let i = 0; i < end; i++); console.log(asked)';
  expect(printed(await engine.run(source))).toBe('5001');
});

test('the folds of ten billion turns count them all', async () => {
  expect(foldedSteps(await engine.run('for (let i = 0; i < 10 * 1e9; i++) {}'))).toBeCloseTo(1e10, -2);
});

test('a count that never ends is not skipped', async () => {
  const { end, duration } = await engine.run('for (let i = 0; i >= 0; i++);', { limits: { operations: 1e5 } });
  expect([end.limit, duration < 10]).toEqual(['operations', true]);
});

const name = fc.constantFrom('a', 'b', 'c');
const number = fc.oneof(
  fc.integer({ min: -3, max: 9 }),
  fc.constantFrom(100, 700, 1500, 2500, 2 ** 31 - 900, 2 ** 53 - 999, 0.5, -0),
);
const operand = fc.oneof(
  name,
  fc.constant('i'),
  number.map((value) => (Object.is(value, -0) ? '(-0)' : `(${value})`)),
);
const joined = (...parts) => fc.tuple(...parts).map((all) => all.join(' '));
const call = joined(fc.constantFrom('next(', 'tree(', 'leak(', 'near(', 'early('), operand, fc.constant(')'));
const value = fc.oneof(operand, operand, joined(operand, fc.constantFrom('+', '+', '-', '%', '*'), operand), call);
const FUNCTIONS = `const next = (n) => n + 1, leak = (n) => b++, near = (n) => (n < c ? n : a);
  function tree(n) { if (!(n >= 1 && n < 5)) return n; const left = tree(n - 1); return left + tree(n - 2) * 2; }
  function early(n) { if (n === 2800) late = 1; let late; return n * 0; }`;
const condition = fc.oneof(value, joined(value, fc.constantFrom('<', '<=', '>', '>=', '==', '!==', '==='), operand));
const change = fc.oneof(
  joined(name, fc.constantFrom('++', '--')),
  joined(fc.constantFrom('++', '--'), name),
  joined(name, fc.constantFrom('+=', '-=', '%=', '='), fc.oneof({ arbitrary: value, weight: 5 }, condition)),
);
const statement = fc.oneof(
  { arbitrary: change, weight: 3 },
  joined(fc.constant('for (let k = 0; k < 3; k++)'), change),
  joined(fc.constant('if ('), condition, fc.constant(')'), fc.oneof(change, fc.constantFrom('break', 'continue'))),
);
const SCOPES = [
  (start, loop) => `let [a, b, c] = [${start}]; ${loop}`,
  (start, loop) => `'use strict'; var [a, b, c] = [${start}]; ${loop}`,
  (start, loop) => `(function (a, b, c) { ${loop} })(${start})`,
  (start, loop) => `{ let [a, b, c] = [${start}]; (() => { ${loop} })() }`,
  (start, loop) => `(async () => { var [a, b, c] = [${start}]; ${loop} })()`,
];

test('skipping turns changes neither the result, nor the time, nor the count of steps', async () => {
  let skipped = 0;
  const starts = fc.tuple(number, number, fc.oneof({ arbitrary: number, weight: 9 }, fc.constant("'7'")));
  const property = fc.asyncProperty(
    fc.constantFrom(...SCOPES),
    starts,
    fc.array(statement, { maxLength: 3 }),
    async (scope, start, body) => {
      const source = scope(
        start,
        `${FUNCTIONS} try { for (let i = 0; i < 3000; i++) { ${body.join(';')} } } catch {} console.log(a, b, c)`,
      );
      const quick = await engine.run(source, { limits: { loopTurns: 5 } });
      const whole = await engine.run(source, { limits: { loopTurns: 1e9 } });
      expect([printed(quick), quick.duration, foldedSteps(quick)], source).toEqual([
        printed(whole),
        whole.duration,
        whole.steps,
      ]);
      const cheap = await engine.run(source, { limits: { loopTurns: 5, operations: 2500 } });
      if (whole.steps > 3000 && cheap.end.reason === 'idle') skipped++;
      for (const run of [quick, whole, cheap]) run.dispose();
    },
  );
  await fc.assert(property, { seed: 3, numRuns: Number(process.env.FUZZ_RUNS ?? 500) });
  expect(skipped).toBeGreaterThan(100);
});
