import { EventEmitter } from 'events';
import { type Callback, host } from './core/host.ts';
import { load } from './core/libraries.ts';
import { version } from './core/version.ts';

export { EventEmitter };

const core = load('node-core');
const errorMonitor = Symbol('events.errorMonitor');
const captureRejectionSymbol = Symbol.for('nodejs.rejection');
const kCapture = Symbol('kCapture');
const shapeMode = Symbol('shapeMode');
const statics = EventEmitter as unknown as { init(): void; captureRejections: boolean };

// The package is Node 11's module. What came later is added here.
const { init } = statics;
statics.init = function (this: EventEmitter, options?: { captureRejections?: boolean }) {
  init.call(this);
  if (host.major >= 20) Reflect.set(this, shapeMode, false);
  if (host.major > 10) Reflect.set(this, kCapture, Boolean(options?.captureRejections ?? statics.captureRejections));
};

function captureRejection(emitter: EventEmitter, result: unknown, type: string | symbol, values: unknown[]): void {
  const report = (error: unknown) => {
    const handler: Callback | undefined = Reflect.get(emitter, captureRejectionSymbol);
    if (handler) return handler.call(emitter, error, type, ...values);
    Reflect.set(emitter, kCapture, false);
    try {
      return emitter.emit('error', error);
    } finally {
      Reflect.set(emitter, kCapture, true);
    }
  };
  (result as Promise<unknown> | undefined)?.then?.(undefined, (error) => host.nextTick(report, error));
}

EventEmitter.prototype.emit = function emit(this: EventEmitter, type: string | symbol, ...values: unknown[]) {
  if (type === 'error') this.emit(errorMonitor, ...values);
  const listeners = this.rawListeners(type);
  if (type === 'error' && listeners.length === 0) {
    const [context] = values;
    if (context instanceof Error) throw context;
    const message = `Unhandled error. (${load('console-node').inspect(context)})`;
    throw Object.assign(core.codedError('ERR_UNHANDLED_ERROR', message), { context });
  }
  for (const listener of listeners) {
    const result = listener.apply(this, values);
    if (Reflect.get(this, kCapture)) captureRejection(this, result, type, values);
  }
  return listeners.length > 0;
};

type Source = EventEmitter | EventTarget;
type Options = { signal?: AbortSignal; close?: string[] };

/** Adds listeners to an emitter or an event target, and returns a function that removes them all. */
function listen(source: Source, signal: AbortSignal | undefined, listeners: [string, Callback][], abort: Callback) {
  const each = (action: 'add' | 'remove') => {
    for (const [type, listener] of listeners) {
      if ('on' in source) source[`${action}Listener`](type, listener);
      else if (type !== 'error' || listeners[0]?.[0] === 'error') source[`${action}EventListener`](type, listener);
    }
    signal?.[`${action}EventListener`]('abort', abort);
  };
  each('add');
  return () => each('remove');
}

const nextEvent = (source: Source, type: string, { signal }: Options = {}) =>
  new Promise((resolve, reject) => {
    const settle = (action: Callback, value: unknown) => {
      stop();
      action(value);
    };
    const listeners: [string, Callback][] = [[type, (...values) => settle(resolve, values)]];
    if (type !== 'error') listeners.push(['error', (error) => settle(reject, error)]);
    const stop = listen(source, signal, listeners, () => settle(reject, new core.AbortError(signal)));
  });

async function once(source: Source, type: string, options: Options = {}) {
  if (options.signal?.aborted) throw new core.AbortError(options.signal);
  return nextEvent(source, type, options);
}

function iterate(source: Source, type: string, options: Options, pick: Callback): AsyncIterableIterator<unknown> {
  const { signal, close = [] } = options;
  if (signal?.aborted) throw new core.AbortError(signal);
  const done = { value: undefined, done: true } as const;
  const events: unknown[] = [];
  const readers: { resolve(result: IteratorResult<unknown>): void; reject: Callback }[] = [];
  let failure: { error: unknown } | undefined;
  let finished = false;

  const finish = () => {
    stop();
    finished = true;
    for (const reader of readers.splice(0)) reader.resolve(done);
    return Promise.resolve(done);
  };
  const fail = (error: unknown) => {
    if (readers.length > 0) readers.shift()?.reject(error);
    else failure = { error };
    return finish();
  };
  const receive: Callback = (...values) => {
    const value = pick(...values);
    if (readers.length > 0) readers.shift()?.resolve({ value, done: false });
    else events.push(value);
  };
  const listeners: [string, Callback][] = [[type, receive], ...close.map((name): [string, Callback] => [name, finish])];
  if (type !== 'error') listeners.push(['error', fail]);
  const stop = listen(source, signal, listeners, () => fail(new core.AbortError(signal)));

  return {
    next() {
      if (events.length > 0) return Promise.resolve({ value: events.shift(), done: false });
      const pending = failure;
      failure = undefined;
      if (pending) return Promise.reject(pending.error);
      return finished ? Promise.resolve(done) : new Promise((resolve, reject) => readers.push({ resolve, reject }));
    },
    return: finish,
    throw: fail,
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

const on = (source: Source, type: string, options: Options = {}) =>
  iterate(source, type, options, (...values) => values);

/** Like `on`, with only the first value of each event. */
export const firstValues = (source: Source, type: string, options: Options) =>
  iterate(source, type, options, (first) => first);

/** The package calls this with its warning of a leak. */
export function warnOfLeak(warning: Error & { emitter: EventEmitter; type: string; count: number }): void {
  const { emitter, type, count } = warning;
  const target = host.major > 10 ? ` to [${emitter.constructor.name}]` : '';
  const most = host.major >= 20 ? ` MaxListeners is ${emitter.getMaxListeners()}.` : '';
  warning.message =
    `Possible EventEmitter memory leak detected. ${count} ${String(type)} listeners added${target}.${most} ` +
    'Use emitter.setMaxListeners() to increase limit';
  core.emitWarning(warning);
}

core.fit(
  'events',
  Object.assign(EventEmitter, {
    once: version.onceIsAsync ? once : nextEvent,
    on,
    errorMonitor,
    captureRejectionSymbol,
    captureRejections: false,
    usingDomains: false,
    getMaxListeners: (emitter: EventEmitter) => emitter.getMaxListeners(),
    getEventListeners: (source: Source, type: string) =>
      'listeners' in source ? source.listeners(type) : host.unsupported('events.getEventListeners of an EventTarget'),
    setMaxListeners(count: number, ...sources: Source[]) {
      if (sources.length === 0) EventEmitter.defaultMaxListeners = count;
      for (const source of sources) if ('on' in source) source.setMaxListeners(count);
    },
  }),
);
