import { type BirpcReturn, createBirpc } from 'birpc';
import type { PageCalls, Reports, WorkerCalls } from './protocol.ts';
import { spawnWorker } from './spawn.ts';

export type Remote = BirpcReturn<WorkerCalls, PageCalls>;

/** The Worker went away before it answered. */
export class WorkerLost extends Error {}

/** Milliseconds that a cancelled job may stay silent before its Worker is replaced. */
const PATIENCE = 3000;
const ATTEMPTS = 3;

interface JobOptions {
  signal?: AbortSignal | undefined;
  onReport?: (report: Partial<Reports>) => void;
}

/** One Worker, started on first use and replaced when it dies. */
export class Connection {
  #live?: { worker: Worker; remote: Remote };
  #nextJob = 0;
  #listeners = new Map<number, JobOptions['onReport']>();

  get #remote(): Remote {
    if (this.#live) return this.#live.remote;
    const worker = spawnWorker();
    const remote = createBirpc<WorkerCalls, PageCalls>(
      { report: (job, report) => this.#listeners.get(job)?.(report) },
      {
        post: (message) => worker.postMessage(message),
        on: (receive) => worker.addEventListener('message', (event) => receive(event.data)),
        eventNames: ['cancel', 'dispose'],
        timeout: -1,
      },
    );
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.#drop(remote, event.message || 'The Worker could not be loaded.');
    });
    this.#live = { worker, remote };
    return remote;
  }

  #drop(remote: Remote, reason: string) {
    if (this.#live?.remote !== remote) return;
    this.#live.worker.terminate();
    this.#live = undefined;
    remote.$close(new WorkerLost(reason));
  }

  /** Does `work`, again on a new Worker if this one is lost: every job is a pure function of its arguments. */
  async job<T>(work: (remote: Remote, job: number) => Promise<T>, { signal, onReport }: JobOptions = {}): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      signal?.throwIfAborted();
      const remote = this.#remote;
      const job = this.#nextJob++;
      let deadline: ReturnType<typeof setTimeout> | undefined;
      const replace = () => this.#drop(remote, 'The Worker did not stop.');
      const cancel = () => {
        remote.cancel(job);
        deadline = setTimeout(replace, PATIENCE);
      };
      signal?.addEventListener('abort', cancel);
      // A run is one long call, in which the Worker hears nothing. Only ending the Worker ends the run.
      this.#listeners.set(job, (report) => (signal?.aborted && report.progress ? replace() : onReport?.(report)));
      try {
        return await work(remote, job);
      } catch (error) {
        if (!(error instanceof WorkerLost) || attempt === ATTEMPTS) throw error;
      } finally {
        clearTimeout(deadline);
        signal?.removeEventListener('abort', cancel);
        this.#listeners.delete(job);
      }
    }
  }
}
