/** https://streams.spec.whatwg.org/#rs-asynciterator. Node has one of its own, and Chromium that of Web IDL. */
import { isNode } from '../host.ts';
import { deferred, dialect } from './common.ts';
import type { Source } from './readable.ts';

type Result = IteratorResult<unknown>;

export function iterate(source: Source, preventsCancel: boolean): AsyncIterableIterator<unknown> {
  source.lock('values');
  let isDone = false;
  let hasStarted = false;
  let ongoing: Promise<unknown> | undefined;

  function settle(isLast: boolean): void {
    ongoing = undefined;
    isDone ||= isLast;
  }

  function read(): Promise<Result> {
    if (isDone) return Promise.resolve({ value: undefined, done: true });
    const request = deferred<Result>();
    source.read({
      resolve(result) {
        if (isNode) settle(Boolean(result.done));
        if (result.done) source.release();
        request.resolve(result);
      },
      reject(reason) {
        if (isNode) settle(true);
        source.release();
        request.reject(reason);
      },
    });
    if (isNode) return request.promise;
    const pass = (result: Result) => {
      settle(Boolean(result.done));
      return result;
    };
    return request.promise.then(pass, (reason) => {
      settle(true);
      throw reason;
    });
  }

  async function leave(value: unknown): Promise<Result> {
    const wasDone = isDone;
    const takesATick = !isNode && source.state !== 'readable';
    isDone = true;
    const cancelled = wasDone || preventsCancel ? undefined : source.cancel(value);
    if (!wasDone) source.release();
    if (cancelled) await (takesATick ? cancelled.then() : cancelled);
    return { value, done: true };
  }

  const inTurn = (steps: () => Promise<Result>) => {
    const result = ongoing ? ongoing.then(steps, steps) : steps();
    ongoing = result;
    return result;
  };

  return {
    next() {
      if (isNode && !hasStarted) ongoing = Promise.resolve();
      hasStarted = true;
      const isDirect = dialect.iteratesDirectly && !ongoing && source.queue.length > 0;
      return isDirect ? read() : inTurn(read);
    },
    return(value) {
      const before = { ongoing, hasStarted };
      const left = inTurn(() => leave(value));
      ({ ongoing, hasStarted } = dialect.forgetsReturn ? before : { ongoing, hasStarted: true });
      return isNode ? left : left.then((result) => result);
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
