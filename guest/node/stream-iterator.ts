import type { Readable } from 'node:stream';

type Result = IteratorResult<unknown>;
type Finished = (stream: Readable, options: object, done: (error?: Error | null) => void) => () => void;
const AsyncIteratorPrototype = Object.getPrototypeOf(Object.getPrototypeOf(async function* () {}.prototype));

/** Node 26's iterator over a stream. It is no async generator, so a chunk that is there already takes fewer ticks. */
export function chunkIterator(finished: Finished, stream: Readable, options?: { destroyOnReturn?: boolean }) {
  /** Undefined until the stream ends, and null if it ends well. */
  let outcome: Error | null | undefined;
  let stopWatching: (() => void) | undefined;
  let wake: (() => void) | undefined;
  let completed = false;
  /** The requests made while one waits for the stream. */
  let backlog: (() => void)[] | undefined;

  const notify = () => wake?.();

  function start(): void {
    stream.on('readable', notify);
    stopWatching = finished(stream, { writable: false }, (error) => {
      outcome = error ?? null;
      notify();
    });
  }

  function complete(): void {
    const wasActive = stopWatching && !completed;
    completed = true;
    if (!wasActive) return;
    const destroys = outcome === undefined || Reflect.get(stream, '_readableState').autoDestroy;
    if (destroys && (outcome || options?.destroyOnReturn !== false)) {
      const early = Object.assign(new Error('The operation was aborted'), { code: 'ABORT_ERR', name: 'AbortError' });
      stream.destroy(stream.readableEnded ? undefined : early);
    } else {
      stream.off('readable', notify);
      stopWatching?.();
    }
  }

  function pump(resolve: (result: Result) => void, reject: (error: unknown) => void): void {
    if (completed) return void resolve({ done: true, value: undefined });
    if (!stopWatching) start();
    const chunk = stream.destroyed ? null : stream.read();
    if (chunk === null && outcome === undefined) {
      backlog ??= [];
      const woken = new Promise<void>((done) => {
        wake = done;
      });
      return void woken.then(() => pump(resolve, reject));
    }
    if (chunk === null) complete();
    if (chunk === null && outcome) reject(outcome);
    else resolve(chunk === null ? { done: true, value: undefined } : { done: false, value: chunk });
    const waiting = backlog ?? [];
    backlog = undefined;
    for (const request of waiting) inTurn(request);
  }

  const inTurn = (request: () => void) => void (backlog ? backlog.push(request) : request());
  const ask = (serve: typeof pump) => new Promise<Result>((resolve, reject) => inTurn(() => serve(resolve, reject)));

  return Object.assign(Object.create(AsyncIteratorPrototype), {
    next: () => ask(pump),
    return: (value: unknown) =>
      ask((resolve) => {
        complete();
        resolve({ done: true, value });
      }),
    throw: (error: Error) =>
      ask((_, reject) => {
        outcome ??= error;
        complete();
        reject(error);
      }),
  });
}
