import { describe, expect, test } from 'vitest';
import { createEngine } from '../../wasm-bindings/index.ts';
import { coverage } from '../benchmark/coverage.ts';
import { allRecordings, resultOf } from '../support/cases.ts';

const engine = await createEngine();

describe('a run gives an order that the real runtime printed', () => {
  test.each(allRecordings())('$name on $host', async ({ source, options, host, orders }) => {
    const run = await engine.run(source, options);
    run.dispose();
    expect(['idle', 'exit'], run.end.message).toContain(run.end.reason);
    const recorded = orders.map(({ lines, pageText = '' }) => ({ lines, pageText }));
    const result = resultOf(run, host, orders);
    if (recorded.length === 1) expect(result).toEqual(recorded[0]);
    else expect(recorded).toContainEqual(result);
  });
});

test('the search lists the rarer orders, and only one where nothing varied', { timeout: 300_000 }, async () => {
  const { rare, missed, steady, widened } = await coverage(engine);
  expect(1 - missed.length / rare, missed.join('\n')).toBeGreaterThanOrEqual(0.9);
  expect(1 - widened.length / steady, widened.join('\n')).toBeGreaterThanOrEqual(0.85);
});
