import type { Instance } from './instance.ts';
import type { NativeRequest } from './native.ts';
import { readEnd, readOutput } from './results.ts';
import type { Order, Orders, OrdersOptions } from './types/engine.ts';

const MAX_RUNS = 50_000;
const MAX_TIME = 10_000;
const MILLISECONDS_BETWEEN_PAUSES = 50;

/** Drives the C++ search, pausing now and then so that progress gets out and a cancellation gets in. */
export async function searchOrders(
  instance: Instance,
  request: NativeRequest,
  startClock: () => void,
  { signal, onOrder, onProgress, maxRuns = MAX_RUNS, maxTime = MAX_TIME }: OrdersOptions,
): Promise<Orders> {
  const search = instance.search(request);
  const orders: Order[] = [];
  const started = performance.now();
  let paused = started;
  const attempt = () => {
    startClock();
    return search.next();
  };
  try {
    do {
      const found = await instance.withLibraries(attempt);
      if (found) {
        const { pageText, schedule, end } = found.summary;
        const order = {
          output: readOutput(found.trace.output()),
          pageText,
          schedule,
          end: readEnd(end, request.limits),
        };
        found.trace.delete();
        orders.push(order);
        onOrder?.(order);
      }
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
