// What `loopscope compare --json` writes. Types only, so that the page can import it.
import type { HostId, RunEnd, RunSettings, Schedule, TimingWindow } from '../../wasm-bindings/index.ts';

export interface ModelOrder {
  lines: string[];
  pageText: string;
  /** Replays it, on the runtime's `host` and with the report's `settings`. */
  schedule: Schedule;
  end: RunEnd['reason'];
}

export interface ObservedOrder {
  /** How many runs printed it. */
  count: number;
  lines: string[];
  pageText: string;
  /**
   * `usual` is the model's first order and `listed` another of them. An order that the model lacks is `unlisted`,
   * or `inconclusive` if the search was cut short or the order may depend on random values.
   */
  verdict: 'usual' | 'listed' | 'unlisted' | 'inconclusive';
  /** An index into the model's `orders`: the one that it matches, or else the nearest. */
  order: number;
  /** The index of the first line that departs from the nearest order. Absent for a match, or if only the page differs. */
  firstDifference?: number;
}

export interface RuntimeReport {
  /** The host that models this runtime. */
  host: HostId;
  label: string;
  /** As the real runtime gives it. */
  version: string;
  runs: number;
  model: { complete: boolean; window: TimingWindow; orders: ModelOrder[] };
  /** The most frequent first. */
  observed: ObservedOrder[];
}

export interface CompareReport {
  format: 'loopscope-compare';
  version: 1;
  /** The file's name, without its folder. */
  file: string;
  source: string;
  /** Without `host`. */
  settings: RunSettings;
  runtimes: RuntimeReport[];
  skipped: { runtime: string; reason: string }[];
}
