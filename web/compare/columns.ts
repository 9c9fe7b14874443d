import type { HostInfo } from '../../wasm-bindings/index.ts';
import { describeEngine, type RemoteRun, runRemotely } from '../client/engine.ts';
import { ownHost } from '../client/own-host.ts';
import { Store } from '../orders/store.ts';
import { wantedHost } from '../real/model.ts';
import { align, simulatedOutput } from './align.ts';
import { type Explanation, explain } from './explain.ts';

/** Stands among host ids for the reader's real browser. */
export const REAL = 'real';
const SUGGESTED: Record<string, string[]> = {
  browser: ['chromium', 'firefox', 'webkit', 'node26'],
  node: ['node26', 'node18', 'node10', ownHost()],
};

/** Runs a session's snippet on other hosts, and explains how they differ from the first. */
export class Columns extends Store {
  hosts: HostInfo[] = [];
  /** By host id, as far as they have come. */
  runs = new Map<string, RemoteRun>();
  explanations: Explanation[] = [];
  failure?: string;
  #wanted?: string[];
  #key?: string;
  #work = new AbortController();

  /** The columns' ids. Unless some were asked for, they are the hosts on which the code can run. */
  get ids(): string[] {
    if (this.#wanted) return this.#wanted.map((id) => (id === 'node' ? 'node26' : id));
    const unfit = (id: string) => id !== this.session.run?.host.id && wantedHost(this.runs.get(id) ?? { hints: [] });
    const fit = this.#suggested.filter((id) => !unfit(id));
    return fit.includes(ownHost()) ? [...fit, REAL] : fit;
  }

  get #suggested(): string[] {
    const { id = ownHost(), family = '' } = this.session.run?.host ?? {};
    return [...new Set([id, ...(SUGGESTED[family] ?? [])])];
  }

  want(ids: string[] | undefined) {
    this.#wanted = ids;
    this.sync();
  }

  sync() {
    const { run } = this.session;
    const { host, schedule, ...settings } = run?.settings ?? {};
    const ids = (this.#wanted ? this.ids : this.#suggested).filter((id) => id !== REAL);
    const key = JSON.stringify([run?.source, settings, ids]);
    if (key === this.#key) return;
    this.free();
    this.#key = key;
    const { signal } = this.#work;
    const work = async (source: string) => {
      this.hosts = (await describeEngine()).hosts;
      for (const id of ids) {
        const other = await runRemotely(source, { ...settings, host: id, signal });
        if (signal.aborted) return other.dispose();
        this.runs.set(id, other);
        this.changed();
      }
      await this.#explain(signal);
    };
    if (!run) return;
    work(run.source).catch((error) => {
      if (!signal.aborted) this.failure = error instanceof Error ? error.message : String(error);
      this.changed();
    });
  }

  /** One explanation for each output that is unlike those before it, the earliest difference first. */
  async #explain(signal: AbortSignal) {
    const [first, ...others] = this.ids.flatMap((id) => this.runs.get(id) ?? []);
    if (!first) return;
    const compare = (a: RemoteRun, b: RemoteRun) => align(simulatedOutput(a), simulatedOutput(b));
    const differences = others
      .filter((run, index) =>
        [first, ...others.slice(0, index)].every((seen) => compare(seen, run).overall === 'different'),
      )
      .map((run) => ({ run, row: compare(first, run).firstDifference ?? first.output.length }))
      .sort((a, b) => a.row - b.row);
    const explanations = await Promise.all(differences.map(({ run, row }) => explain(first, run, row)));
    if (!signal.aborted) this.explanations = explanations;
    this.changed();
  }

  /** Lets go of the runs until they are next shown. */
  free() {
    this.#work.abort();
    this.#work = new AbortController();
    for (const run of this.runs.values()) run.dispose();
    this.runs = new Map();
    this.explanations = [];
    this.#key = this.failure = undefined;
  }
}
