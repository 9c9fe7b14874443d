import { guard, now } from './guard.ts';

/** At 60 Hz, and one frame missed. */
const FRAME_MS = 34;
/** The least delay of deeply nested timers. */
const CLAMP_MS = 4;

/** What the snippet still waits for, each with the way to call it off. */
export const waits = new Map<string, () => void>();
export const lateness = { most: 0 };

/** Notes how long the browser, with nothing of the snippet's to run, sat on something that was due. */
export function arrived(due: number) {
  lateness.most = Math.max(lateness.most, now() - Math.max(due, guard.activeAt));
  guard.yielded();
}

type Scheduler = (callback: unknown, ...rest: unknown[]) => number;

/** Wraps a way to ask for a callback. The browser still does all the scheduling. */
function track(ask: string, cancel: string, pool: string, delayOf: (argument: unknown) => number, repeats = false) {
  const [nativeAsk, nativeCancel]: Scheduler[] = [ask, cancel].map((name) => Reflect.get(window, name)?.bind(window));
  if (!nativeAsk || !nativeCancel) return;
  Object.assign(window, {
    [ask](callback: unknown, ...rest: unknown[]) {
      if (typeof callback !== 'function') return nativeAsk(callback, ...rest);
      const delay = delayOf(rest[0]);
      let due = now() + delay;
      const id = nativeAsk(
        function (this: unknown, ...args: unknown[]) {
          arrived(due);
          due = now() + delay;
          if (!repeats) waits.delete(pool + id);
          try {
            Reflect.apply(callback, this, args);
          } finally {
            guard.activeAt = now();
          }
        },
        ...rest,
      );
      waits.set(pool + id, () => nativeCancel(id));
      return id;
    },
    [cancel](id: unknown) {
      waits.delete(pool + id);
      nativeCancel(id);
    },
  });
}

export function trackWaits() {
  const timerDelay = (delay: unknown) => Math.max(CLAMP_MS, typeof delay === 'object' ? 0 : Number(delay) | 0);
  track('setTimeout', 'clearTimeout', 'timer', timerDelay);
  track('setInterval', 'clearInterval', 'timer', timerDelay, true);
  track('requestAnimationFrame', 'cancelAnimationFrame', 'frame', () => FRAME_MS);
  track('requestIdleCallback', 'cancelIdleCallback', 'idle', () => 2 * FRAME_MS);
}
