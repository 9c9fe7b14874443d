import type { NativeRequest } from './native.ts';
import type { RunOptions } from './types/options.ts';
import type { LimitName } from './types/trace.ts';

const MILLISECONDS_BETWEEN_REPORTS = 100;

/** What the engine asks, every few thousand operations, whether to go on. It is all that a run knows of real time. */
export function createWatchdog(realTime: number, { signal, onProgress }: Pick<RunOptions, 'signal' | 'onProgress'>) {
  let started = 0;
  let reported = 0;
  let stop: { operations: number; limit: LimitName } | undefined;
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
    if (failure || signal?.aborted) stop = { operations, limit: 'aborted' };
    else if (now - started > realTime) stop = { operations, limit: 'realTime' };
    return stop?.limit;
  };

  return {
    ask,
    /** A replay stops where the run did, however long it takes to get there. */
    askAgain: (operations: number) => (stop && operations >= stop.operations ? stop.limit : undefined),
    start() {
      stop = undefined;
      started = reported = performance.now();
    },
    rethrow() {
      if (failure) throw failure.error;
    },
  };
}
