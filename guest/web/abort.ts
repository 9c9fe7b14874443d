import { abortSteps } from './abort-steps.ts';
import { DOMException } from './dom-exception.ts';
import { defineHandlers, EventTarget, fire } from './event-target.ts';
import { host } from './host.ts';
import { wordingOf } from './wording.ts';

/** Only those that hold this can construct a signal. */
export const SIGNAL_KEY = Symbol();

export let signalAbort: (signal: AbortSignal, reason?: unknown) => void;

/** https://dom.spec.whatwg.org/#interface-AbortSignal */
export class AbortSignal extends EventTarget {
  #reason: unknown;
  /** For a signal made by `any`, those that it follows. */
  #sources?: AbortSignal[];
  readonly #dependents = new Set<AbortSignal>();

  static {
    signalAbort = (signal, reason = new DOMException(wordingOf('aborted'), 'AbortError')) => {
      if (signal.aborted) return;
      const affected = [signal, ...signal.#dependents].filter((each) => !each.aborted);
      for (const each of affected) each.#reason = reason;
      for (const each of affected) {
        for (const steps of abortSteps.get(each) ?? []) steps();
        fire(each, 'abort');
      }
    };
  }

  constructor(key?: symbol) {
    if (key !== SIGNAL_KEY) throw new TypeError('Illegal constructor');
    super();
    abortSteps.set(this, new Set());
  }

  static abort(reason?: unknown): AbortSignal {
    const signal = new AbortSignal(SIGNAL_KEY);
    signalAbort(signal, reason);
    return signal;
  }

  static timeout(milliseconds: number): AbortSignal {
    const delay = Math.trunc(Number(milliseconds));
    if (!(delay >= 0 && Number.isFinite(delay))) throw new TypeError('The timeout is not a number from 0 up.');
    const signal = new AbortSignal(SIGNAL_KEY);
    host.abortAfter(delay, () => signalAbort(signal, new DOMException(wordingOf('timedOut'), 'TimeoutError')));
    return signal;
  }

  static any(signals: Iterable<AbortSignal>): AbortSignal {
    const all = [...signals];
    const result = new AbortSignal(SIGNAL_KEY);
    result.#reason = all.find((signal) => signal.aborted)?.reason;
    result.#sources = all.flatMap((signal) => signal.#sources ?? [signal]);
    for (const source of result.#sources) source.#dependents.add(result);
    return result;
  }

  get aborted(): boolean {
    return this.#reason !== undefined;
  }
  get reason(): unknown {
    return this.#reason;
  }
  throwIfAborted(): void {
    if (this.aborted) throw this.#reason;
  }
}
defineHandlers(AbortSignal.prototype, ['abort']);

export class AbortController {
  readonly #signal = new AbortSignal(SIGNAL_KEY);

  get signal(): AbortSignal {
    return this.#signal;
  }
  abort(reason?: unknown): void {
    signalAbort(this.signal, reason);
  }
}
