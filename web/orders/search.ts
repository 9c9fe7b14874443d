import type { Order, RunSettings, Schedule, TimingWindow } from '../../wasm-bindings/index.ts';
import { describeEngine, searchOrders } from '../client/engine.ts';
import { Store } from './store.ts';

/** Real milliseconds for a search that nobody asked for, and for one that the reader did. */
export const QUICK = 5_000;
const THOROUGH = 120_000;
const ALL_RUNS = 5_000_000;
/** Orders can come by the hundred each second. */
const REDRAW_MS = 150;

/** The reader's search: its orders stream in. */
export interface Search {
  state: 'searching' | 'complete' | 'cut' | 'failed';
  orders: Order[];
  runs: number;
  window?: TimingWindow;
  failure?: string;
}

/** Missing answers are the usual ones, so trailing zeros say nothing. */
const spelling = (schedule: Schedule = []) => schedule.slice(0, schedule.findLastIndex(Boolean) + 1).join();

/** Keeps the orders of a session's snippet. Replaying one of them does not start the search again. */
export class OrderStore extends Store {
  search?: Search;
  #subject?: { source: string; settings: RunSettings };
  #searching?: AbortController;
  #redraw?: ReturnType<typeof setTimeout>;

  /** The index of the order being replayed, or -1 if it has not been found. */
  get current(): number {
    const replayed = spelling(this.session.run?.settings.schedule);
    return this.search?.orders.findIndex(({ schedule }) => spelling(schedule) === replayed) ?? -1;
  }

  sync() {
    const { run, source } = this.session;
    const { schedule, ...settings } = run?.settings ?? {};
    const subject = run?.source === source ? { source, settings } : undefined;
    if (JSON.stringify(subject) === JSON.stringify(this.#subject)) return;
    this.#subject = subject;
    this.cancel();
    this.search = undefined;
    // A program that does not reach its end has no whole order to list.
    if (subject && (schedule || ['idle', 'exit', 'uncaught'].includes(run?.end.reason ?? ''))) this.start(QUICK);
  }

  cancel() {
    this.#searching?.abort();
  }

  async start(maxTime = THOROUGH) {
    if (!this.#subject) return;
    const { source, settings } = this.#subject;
    const search: Search = { state: 'searching', orders: [], runs: 0 };
    this.cancel();
    this.search = search;
    this.#searching = new AbortController();
    const { signal } = this.#searching;
    try {
      search.window = { ...(await describeEngine()).defaults.window, ...settings.window };
      this.changed();
      const { complete, orders, runs } = await searchOrders(source, {
        ...settings,
        maxTime,
        maxRuns: ALL_RUNS,
        signal,
        onOrder: (order) => search.orders.push(order),
        onProgress: ({ runs }) => {
          search.runs = runs;
          this.#redraw ??= setTimeout(() => {
            this.#redraw = undefined;
            this.changed();
          }, REDRAW_MS);
        },
      });
      Object.assign(search, { state: complete ? 'complete' : 'cut', orders, runs });
    } catch (error) {
      Object.assign(search, signal.aborted ? { state: 'cut' } : { state: 'failed', failure: String(error) });
    }
    this.changed();
  }
}
