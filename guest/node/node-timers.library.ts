import { type Callback, host } from './core/host.ts';
import { load } from './core/libraries.ts';

export { showHandle } from './show-handle.ts';

const core = load('node-core');
type Options = { signal?: AbortSignal; ref?: boolean };

function check(delay: unknown, options: Options): void {
  if (delay !== undefined && typeof delay !== 'number' && host.major >= 20) {
    throw core.invalidType('delay', 'of type number', delay);
  }
  if (typeof options !== 'object' || options === null) throw core.invalidType('options', 'of type object', options);
  const { signal, ref } = options;
  if (signal !== undefined && !(typeof signal === 'object' && signal !== null && 'aborted' in signal)) {
    throw core.invalidType('options.signal', 'an instance of AbortSignal', signal);
  }
  if (ref !== undefined && typeof ref !== 'boolean') throw core.invalidType('options.ref', 'of type boolean', ref);
  if (signal?.aborted) throw new core.AbortError(signal);
}

function wait<Handle extends { unref(): unknown }>(
  delay: unknown,
  options: Options,
  start: (resolve: Callback) => Handle,
  clear: (handle: Handle) => void,
): Promise<unknown> {
  let stopListening: (() => void) | undefined;
  const waited = new Promise((resolve, reject) => {
    check(delay, options);
    const { signal, ref = true } = options;
    const handle = start(resolve);
    if (!ref) handle.unref();
    if (!signal) return;
    const abort = () => {
      clear(handle);
      reject(new core.AbortError(signal));
    };
    signal.addEventListener('abort', abort);
    stopListening = () => signal.removeEventListener('abort', abort);
  });
  if (!stopListening) return waited;
  // Node guards this `finally` with a promise on either side, and each takes a tick.
  return new Promise((resolve, reject) => {
    new Promise((pass, fail) => waited.then(pass, fail)).finally(stopListening).then(resolve, reject);
  });
}

const setTimeout = (delay?: unknown, value?: unknown, options: Options = {}) =>
  wait<NodeJS.Timeout>(
    delay,
    options,
    (resolve) => host.setTimer(() => resolve(value), delay, { kind: 'sleep' }),
    host.clearTimeout,
  );

const setImmediate = (value?: unknown, options: Options = {}) =>
  wait<NodeJS.Immediate>(undefined, options, (resolve) => host.setImmediate(resolve, value), host.clearImmediate);

async function* setInterval(delay?: unknown, value?: unknown, options: Options = {}) {
  check(delay, options);
  const { signal, ref = true } = options;
  let owed = 0;
  let wake: Callback | undefined;
  const wakeWith = (result?: () => unknown) => {
    wake?.(result?.());
    wake = undefined;
  };
  const tick = () => {
    owed++;
    wakeWith();
  };
  const interval = host.setTimer(tick, delay, { kind: 'interval', repeats: true });
  if (!ref) interval.unref();
  const abort = () => {
    host.clearInterval(interval);
    wakeWith(() => Promise.reject(new core.AbortError(signal)));
  };
  signal?.addEventListener('abort', abort);
  try {
    while (!signal?.aborted) {
      if (owed === 0) {
        await new Promise((resolve) => {
          wake = resolve;
        });
      }
      for (; owed > 0; owed--) yield value;
    }
    throw new core.AbortError(signal);
  } finally {
    host.clearInterval(interval);
    signal?.removeEventListener('abort', abort);
  }
}

class Scheduler {
  constructor() {
    throw core.codedError('ERR_ILLEGAL_CONSTRUCTOR', 'Illegal constructor', TypeError);
  }

  yield() {
    return setImmediate();
  }

  wait(delay: unknown, options?: Options) {
    return setTimeout(delay, undefined, options);
  }
}

export const promises = {
  setTimeout,
  setImmediate,
  setInterval,
  scheduler: Object.create(Scheduler.prototype) as Scheduler,
};

export const timers = core.fit('timers', {
  setTimeout: host.setTimeout,
  clearTimeout: host.clearTimeout,
  setImmediate: host.setImmediate,
  clearImmediate: host.clearImmediate,
  setInterval: host.setInterval,
  clearInterval: host.clearInterval,
  promises,
});
