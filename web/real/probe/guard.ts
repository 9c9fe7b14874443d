import { type Halt, HOOK } from '../protocol.ts';
import { report, settings } from './link.ts';

/** Reading the clock at every hook would slow the snippet down. */
const HOOKS_A_CHECK = 64;
/** Milliseconds of running after which the guard starts to wonder. */
const LONG = 250;

export const now = performance.now.bind(performance);
export const STOPPED = new Error('Stopped by Loopscope');

const canary = new MessageChannel();
let hooks = 0;
let freeAt = now();
let askedAt: number | undefined;
let site: number | undefined;
let lastArgument: unknown;

export const guard = {
  stopped: false,
  /** When the snippet's code was last seen running. */
  activeAt: freeAt,

  /** A task has begun, so whatever ran before has ended. */
  yielded() {
    freeAt = now();
    askedAt = undefined;
  },

  /** From here on, all of the snippet's code throws as soon as it is entered. */
  stop(why?: Halt) {
    if (why && !guard.stopped) report({ type: 'halted', why });
    guard.stopped = true;
  },

  /** The call that is printing `values`, unless the printer is a callback and the latest call long over. */
  takeSite(values: unknown[]): number | undefined {
    const taken = site;
    // `forEach` and its like pass an index and a list, and may print again.
    if (typeof lastArgument === 'function' && values.length > 2 && !values.includes(lastArgument)) return taken;
    site = undefined;
    // An object may be the list of a spread or of `apply`.
    return Object.is(lastArgument, values.at(-1)) || typeof lastArgument === 'object' ? taken : undefined;
  },
};

/**
 * An endless loop and an endless chain of microtasks look alike: no task gets through. So after a long stretch the
 * guard sends itself one message, which runs none of the snippet's code, and stops everything if it never arrives.
 */
function check() {
  const time = now();
  guard.activeAt = time;
  if (askedAt === undefined && time - freeAt > LONG) {
    askedAt = time;
    canary.port2.postMessage(0);
  } else if (askedAt !== undefined && time - askedAt > settings.patience) guard.stop('endless');
}

function hook(callEnd?: number, argument?: unknown) {
  if (++hooks % HOOKS_A_CHECK === 0) check();
  if (guard.stopped) throw STOPPED;
  if (callEnd === undefined) return;
  site = callEnd < 0 ? undefined : callEnd;
  lastArgument = argument;
  return argument;
}

export function installGuard() {
  canary.port1.onmessage = guard.yielded;
  Object.defineProperty(window, HOOK, { value: hook });
}
