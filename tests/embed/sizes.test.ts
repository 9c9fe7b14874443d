import { expect, test } from 'vitest';
import { measureEmbedSizes, SIZE_BUDGETS } from '../benchmark/sizes.ts';

test('an embed keeps to its budgets of gzip', async () => {
  const { beforeNear, stepping, printed } = await measureEmbedSizes();
  expect(printed).toEqual(['start', 'end', 'promise', 'timer']);
  expect(beforeNear.files.map(({ path }) => path)).toEqual(['/embed.js']);
  expect(beforeNear.total).toBeLessThanOrEqual(SIZE_BUDGETS.beforeNear);
  expect(stepping.total, JSON.stringify(stepping.files, null, 1)).toBeLessThanOrEqual(SIZE_BUDGETS.stepping);
});
