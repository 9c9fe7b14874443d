import type { Instance } from './instance.ts';
import type { Loader } from './loader.ts';
import type { NativeRequest } from './native.ts';
import { readEnd, readOutput } from './results.ts';
import type { Order, Orders, OrdersOptions } from './types/engine.ts';

const MAX_RUNS = 50_000;
const MAX_TIME = 10_000;
const MILLISECONDS_BETWEEN_PAUSES = 50;

/** Drives the C++ search, pausing now and then so that progress gets out and a cancellation gets in. */
export function searchOrders(
  loader: Loader,
  request: NativeRequest,
  startClock: () => void,
  { signal, onOrder, onProgress, maxRuns = MAX_RUNS, maxTime = MAX_TIME }: OrdersOptions,
): Promise<Orders> {
  const orders: Order[] = [];
  const started = performance.now();
  let paused = started;

  async function searchOn(instance: Instance): Promise<Orders> {
    const search = instance.search(request);
    const runNext = () => {
      startClock();
      return search.next();
    };
    // A search that starts again on a new instance finds the same orders first.
    let found = 0;
    try {
      do {
        const result = await loader.finish(instance, runNext);
        if (result && ++found > orders.length) {
          const { pageText, schedule, end } = result.summary;
          const order = {
            output: readOutput(result.trace.output()),
            pageText,
            schedule,
            end: readEnd(end, request.limits),
          };
          orders.push(order);
          onOrder?.(order);
        }
        result?.trace.delete();
        if (performance.now() - paused > MILLISECONDS_BETWEEN_PAUSES) {
          onProgress?.({ runs: search.runs(), orders: orders.length });
          await new Promise((resolve) => setTimeout(resolve));
          paused = performance.now();
        }
      } while (!search.done() && !signal?.aborted && search.runs() < maxRuns && performance.now() - started < maxTime);
      onProgress?.({ runs: search.runs(), orders: orders.length });
      return { complete: search.complete(), orders, runs: search.runs(), window: request.window };
    } finally {
      if (!instance.wrecked) search.delete();
    }
  }

  return loader.attempt(searchOn);
}
