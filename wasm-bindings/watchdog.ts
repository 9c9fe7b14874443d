import type { NativeRequest } from './native.ts';
import type { RunOptions } from './types/options.ts';

const MILLISECONDS_BETWEEN_REPORTS = 100;

/** What the engine asks, every few thousand operations, whether to go on. It is all that a run knows of real time. */
export function createWatchdog(realTime: number, { signal, onProgress }: Pick<RunOptions, 'signal' | 'onProgress'>) {
  let started = 0;
  let reported = 0;
  let failure: { error: unknown } | undefined;

  const ask: NativeRequest['watchdog'] = (operations, steps, time) => {
    const now = performance.now();
    if (onProgress && now - reported > MILLISECONDS_BETWEEN_REPORTS) {
      reported = now;
      try {
        onProgress({ operations, steps, time });
      } catch (error) {
        // A throw through the C++ would wreck the engine.
        failure = { error };
      }
    }
    if (failure || signal?.aborted) return 'aborted';
    return now - started > realTime ? 'realTime' : undefined;
  };

  return {
    ask,
    start() {
      started = reported = performance.now();
    },
    rethrow() {
      if (failure) throw failure.error;
    },
  };
}
