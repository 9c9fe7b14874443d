import { type Callback, host } from './host.ts';
import { load } from './libraries.ts';

/**
 * Work that may go to the thread pool. It checks its arguments, and then yields before each job, so that the code from
 * one `yield` to the next is what a thread does. What it yields is the job's name, or its length in milliseconds.
 */
export type Jobs<Result = unknown> = Generator<string | number, Result, void>;

export interface Request {
  kind: string;
  /** The API and its subject, such as "readFile notes.txt". */
  detail: string;
  callback?: unknown;
  signal?: AbortSignal;
}

export function runSync<Result>(jobs: Jobs<Result>): Result {
  for (;;) {
    const step = jobs.next();
    if (step.done) return step.value;
    if (typeof step.value === 'number') host.spend(step.value);
  }
}

/** The same work as a single job. */
export function* asOneJob<Result>(jobs: Jobs<Result>): Jobs<Result> {
  const first = jobs.next();
  if (first.done) return first.value;
  yield '';
  return runSync(jobs);
}

/** Hands the jobs to the pool one by one. Bad arguments throw at once; any other error goes to `done`. */
export function runInPool(jobs: Jobs, request: Request, done: (error: unknown, result?: unknown) => void): void {
  const { kind, detail, callback, signal } = request;
  let step = jobs.next();
  let failure: unknown = null;
  const effect = () => {
    try {
      step = jobs.next();
    } catch (error) {
      // It is made on another thread, so it has no frames.
      failure = Object.defineProperty(error, 'stack', { value: String(error), writable: true, configurable: true });
    }
  };
  const run = () => {
    if (signal?.aborted) failure ??= new (load('node-core').AbortError)(signal);
    if (failure !== null) done(failure);
    else if (step.done) done(null, step.value);
    else {
      const { value } = step;
      const task = {
        kind,
        detail: typeof value === 'string' && value ? `${detail} (${value})` : detail,
        callback,
        run,
      };
      host.submit(task, typeof value === 'number' ? value : 0, effect);
    }
  };
  run();
}

/** Takes the callback off the end of a call's arguments. */
export function takeCallback(values: unknown[], name = 'callback'): Callback {
  const callback = values.length > 1 || typeof values[0] === 'function' ? values.pop() : undefined;
  return typeof callback === 'function' ? (callback as Callback) : load('node-core').rejectCallback(callback, name);
}

export function runWithCallback(jobs: Jobs, request: Request): void {
  runInPool(jobs, request, (error, result) => {
    host.callBack(request.callback, undefined, ...(result === undefined ? [error] : [error, result]));
  });
}

export const runWithPromise = (start: () => Jobs, request: Request) =>
  new Promise((resolve, reject) => {
    runInPool(start(), request, (error, result) => (error === null ? resolve(result) : reject(error)));
  });
