import { expect, test, vi } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';

test('10,000 runs leave the memory of an engine flat', { timeout: 300_000 }, async () => {
  const instantiate = vi.spyOn(WebAssembly, 'instantiate');
  const engine = await createEngine();
  const { exports } = await instantiate.mock.results[0].value;
  const memory = Object.values(exports).find((value) => value instanceof WebAssembly.Memory);

  const programs = [
    'const ring = {}; ring.ring = ring; setTimeout(async () => console.log(await 1), 5);',
    'setInterval(() => Promise.resolve().then(() => new Map()), 1);',
    'throw new Error("no");',
    'let let',
  ];
  const runMany = async (count) => {
    for (let index = 0; index < count; index++) {
      const options = { host: index % 3 ? 'chromium' : 'node', limits: { callbacks: 20 } };
      const run = await engine.run(programs[index % programs.length], options);
      run.stateAt(run.steps >> 1);
      if (index % 50 < 4) await run.inspect(run.steps >> 1);
      run.dispose();
    }
    return memory.buffer.byteLength;
  };
  const warm = await runMany(200);
  expect(await runMany(10_000)).toBe(warm);
});
