import { isDeepStrictEqual } from 'node:util';
import { allRecordings, resultOf } from '../support/cases.ts';
import { row } from './measure.ts';

/**
 * How well the search matches the recordings, under the default window. A recording is one case on one runtime.
 * `missed` names the less common orders that are not listed, of `rare`. `widened` names the recordings that never
 * varied but do not get exactly one order from a complete search, of `steady`.
 */
export async function coverage(engine) {
  const totals = { rare: 0, missed: [], steady: 0, widened: [] };
  for (const { name, host, source, options, orders: recorded } of allRecordings()) {
    const limits = { realTime: 60_000 };
    const { orders, complete } = await engine.orders(source, { ...options, limits, maxRuns: 1000, maxTime: 60_000 });
    if (recorded.length === 1) {
      totals.steady++;
      if (orders.length !== 1 || !complete)
        totals.widened.push(`${name} on ${host}: ${orders.length}${complete ? '' : '+'}`);
    }
    const listed = orders.map((order) => resultOf(order, host, recorded));
    for (const { lines, pageText = '', count } of recorded.slice(1)) {
      totals.rare++;
      if (!listed.some((result) => isDeepStrictEqual(result, { lines, pageText })))
        totals.missed.push(`${name} on ${host}: seen ${count}×`);
    }
  }
  return totals;
}

export async function* recordedOrders(engine) {
  const { rare, missed, steady, widened } = await coverage(engine);
  for (const [measure, all, exceptions, least] of [
    ['Less common recorded orders that are listed', rare, missed, 90],
    ['Recordings that never varied and get one order', steady, widened, 85],
  ]) {
    const share = 100 * (1 - exceptions.length / all);
    const detail = `${all - exceptions.length} of ${all}. Exceptions: ${exceptions.join('; ')}`;
    yield row(measure, `${share.toFixed(1)}%`, detail, `≥ ${least}%`, share >= least);
  }
}
