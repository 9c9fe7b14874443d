import { expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';

const engine = await createEngine();

async function outcome(loop: string) {
  const run = await engine.run(`var i, calls = 0, end = 5000; ${loop} console.log(i, calls);`);
  const folds = run.events(0, run.steps).filter(({ kind }) => kind === 'fold');
  run.dispose();
  return {
    text: run.output[0]?.text,
    duration: run.duration,
    folded: folds.reduce((sum, { amount }) => sum + amount, 0),
  };
}

test.each([
  'for (i = 0; i < 5000; i++) {}',
  'for (i = -5; i <= end; ++i);',
  'for (let i = 0; i<10 ** 4; i++) { /* wait */\n}',
  'end = 4999.5; for (i = 0; i < end; i++) {}',
  'for (i = 0.5; i < end; i++) {}',
  'for (i = 0n; i < 5000n; i++) {}',
  'end = { valueOf: () => (calls++, 5000) }; for (i = 0; i < end; i++) {}',
  'end = { valueOf: () => (calls++, 5000) }; for (i = 0; i < 2 * end; i++) {}',
  'for (let n = 0; n < 3; n++) for (i = 0; i < end; i++) {}',
])('skipping turns changes nothing: %s', async (loop) => {
  expect(await outcome(loop)).toEqual(await outcome(loop.replace(/(i\+\+|\+\+i)\)/, '($1))')));
});

test('an empty loop of ten billion turns ends, after its virtual time', async () => {
  const { text, duration, folded } = await outcome('for (i = 0; i < 10 * 1e9; i++) {\n// wait\n}');
  expect(text).toBe('10000000000 0');
  expect(duration).toBeCloseTo(10_000, -1);
  expect(folded).toBeCloseTo(1e10, -4);
});
