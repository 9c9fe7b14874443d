import { createBirpc } from 'birpc';
import { createEngine, type Run } from '../../wasm-bindings/index.ts';
import { highestLimits } from '../../wasm-bindings/limits.ts';
import type { PageCalls, RunFacts, WorkerCalls } from './protocol.ts';

const engine = createEngine();
// Reporting it makes the page replace this Worker, so that a failed download is tried again.
engine.catch(reportError);
const runs = new Map<number, Run>();
const jobs = new Map<number, AbortController>();

async function cancellable<T>(job: number, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  jobs.set(job, controller);
  try {
    return await work(controller.signal);
  } finally {
    jobs.delete(job);
  }
}

function factsOf(run: Run): RunFacts {
  const { host, program, output, pageText, end, hints, steps, duration, placesUsed, traceBytes } = run;
  return { host, program, output, pageText, end, hints, steps, duration, placesUsed, traceBytes };
}

const calls: WorkerCalls = {
  async describe() {
    const { hosts, defaults } = await engine;
    return { hosts, defaults, highestLimits };
  },
  run: (job, source, settings) =>
    cancellable(job, async (signal) => {
      const run = await (await engine).run(source, {
        ...settings,
        signal,
        onProgress: (progress) => page.report(job, { progress }),
      });
      runs.set(job, run);
      return factsOf(run);
    }),
  orders: (job, source, settings) =>
    cancellable(job, async (signal) =>
      (await engine).orders(source, {
        ...settings,
        signal,
        onOrder: (order) => page.report(job, { order }),
        onProgress: (searched) => page.report(job, { searched }),
      }),
    ),
  ask(job, method, args) {
    const run = runs.get(job);
    if (!run) throw new Error('This run has been disposed of.');
    return Reflect.apply(run[method], run, args);
  },
  cancel: (job) => jobs.get(job)?.abort(),
  dispose(job) {
    runs.get(job)?.dispose();
    runs.delete(job);
  },
};

const page = createBirpc<PageCalls, WorkerCalls>(calls, {
  post: (message) => postMessage(message),
  on: (receive) => addEventListener('message', (event) => receive(event.data)),
  eventNames: ['report'],
});
