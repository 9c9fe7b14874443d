import type { Orders, OrdersOptions, Run, RunOptions, RunSettings } from '../../wasm-bindings/index.ts';
import { loadHostWords } from '../messages/hosts.ts';
import type { Catalogue } from '../messages/index.ts';
import type { HostWords } from '../messages/words.ts';
import { Connection, type Remote, WorkerLost } from './connection.ts';
import type { EngineFacts, RunFacts, RunMethod } from './protocol.ts';

/** A run that lives in the Worker: the API's `Run`, with its methods behind `ask`. */
export interface RemoteRun extends RunFacts {
  /** What it was run with. */
  readonly source: string;
  readonly settings: RunSettings;
  /** The wording of its host's own items, places, phases and rules. */
  readonly words: Catalogue<HostWords>;
  /** `await run.ask('stateAt', 3)` is the API's `run.stateAt(3)`. */
  ask<M extends RunMethod>(method: M, ...args: Parameters<Run[M]>): Promise<Awaited<ReturnType<Run[M]>>>;
  dispose(): void;
}

const stepping = new Connection();
let searching = stepping;

/** Gives searches a Worker of their own, so that a long one never delays a step. Embeds make do with one. */
export function searchApart() {
  searching = new Connection();
}

export const describeEngine = (): Promise<EngineFacts> => stepping.job((remote) => remote.describe());

/** Runs a snippet in the Worker that the whole page shares. Once aborted, it rejects unless it was about done. */
export async function runRemotely(source: string, options: RunOptions = {}): Promise<RemoteRun> {
  const { signal, onProgress, ...settings } = options;
  const open = async (remote: Remote, job: number) => ({ remote, job, facts: await remote.run(job, source, settings) });
  let opened = stepping.job(open, { signal, onReport: ({ progress }) => progress && onProgress?.(progress) });
  let disposed = false;
  // The likely words are fetched beside the engine, not after it. A failure is met again below.
  loadHostWords(settings.host?.startsWith('node') ? 'node' : 'browser').catch(() => {});
  const { facts } = await opened;

  async function ask(method: RunMethod, args: unknown[], retry = true): Promise<unknown> {
    const asked = opened;
    const { remote, job } = await asked;
    try {
      if (remote.$closed) throw new WorkerLost();
      return await remote.ask(job, method, args);
    } catch (error) {
      if (!(error instanceof WorkerLost) || disposed || !retry) throw error;
      if (opened === asked) opened = stepping.job(open);
      return ask(method, args, false);
    }
  }

  return {
    ...facts,
    source,
    settings,
    words: await loadHostWords(facts.host.family),
    ask: (method, ...args) => ask(method, args) as never,
    dispose() {
      disposed = true;
      opened.then(({ remote, job }) => (remote.$closed ? undefined : remote.dispose(job))).catch(() => {});
    },
  };
}

/** The API's `orders`, in a Worker. Once aborted, it gives the orders so far or rejects. */
export function searchOrders(source: string, options: OrdersOptions = {}): Promise<Orders> {
  const { signal, onOrder, onProgress, ...settings } = options;
  let reported = 0;
  let seen = 0;
  return searching.job(
    (remote, job) => {
      seen = 0;
      return remote.orders(job, source, settings);
    },
    {
      signal,
      onReport({ order, searched }) {
        if (searched) onProgress?.(searched);
        // A search that is repeated on a new Worker finds the same orders again.
        if (!order || ++seen <= reported) return;
        reported = seen;
        onOrder?.(order);
      },
    },
  );
}
