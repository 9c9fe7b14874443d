import type { Inspection } from './inspection.ts';
import type { HostId, Limits, RunOptions, Schedule, TimingWindow } from './options.ts';
import type {
  Decision,
  ItemHistory,
  OutputLine,
  PromiseState,
  RunEnd,
  SourceRange,
  Span,
  State,
  StepQuery,
  TraceEvent,
} from './trace.ts';

/** Somewhere an item can be. Labels are English; views translate the ids that they know. */
export interface Place {
  id: string;
  label: string;
  /** `microtask` queues drain between callbacks, `task` queues feed the loop, `waiting` is outside it. */
  role: 'microtask' | 'task' | 'waiting';
  /** The phase that serves this queue. */
  phase?: string;
  /** How many items fit, as in a thread pool. */
  capacity?: number;
  /** Worth showing even in a run that never uses it. */
  primary: boolean;
}

/** A host's description of itself, from which views draw it. */
export interface HostInfo {
  id: HostId;
  label: string;
  /** Hosts of one family share an implementation: `browser` or `node`. */
  family: string;
  places: Place[];
  /** The loop's phases in order. Outside them, `State.phase` is `main` (before the loop) or `exit`. */
  phases: { id: string; label: string }[];
}

/** What was run, once pasted text was made into a program. Offsets in `script` are those of the source. */
export interface Program {
  script: string;
  html: string;
  module: boolean;
}

/** Something about the source that explains a failure. `code` selects the wording; `message` is English. */
export interface Hint {
  code: string;
  message: string;
  /** The name, character, selector or package concerned. */
  subject?: string;
  range?: SourceRange;
  /** The one change that mends it: new text for the source or the markup, or another host. */
  fix?: { source?: string; html?: string; host?: HostId };
}

export interface Run {
  readonly host: HostInfo;
  readonly program: Program;
  readonly output: OutputLine[];
  /** The body's final text. */
  readonly pageText: string;
  readonly end: RunEnd;
  readonly hints: Hint[];
  /** How many. Steps count from 0, and the last is always the `end` event. */
  readonly steps: number;
  /** Virtual milliseconds from start to end. */
  readonly duration: number;
  /** The ids of the places that ever held an item. */
  readonly placesUsed: string[];
  /** Bytes that the trace takes. */
  readonly traceBytes: number;
  /** `maxItems` caps each place's list. */
  stateAt(step: number, options?: { maxItems?: number }): State;
  /** The events of the steps from `from` up to, but not including, `to`. */
  events(from: number, to: number): TraceEvent[];
  /** The nearest step after (1) or before (-1) `from` that matches any part of the query. */
  findStep(from: number, direction: 1 | -1, query: StepQuery): number | undefined;
  /** The last step at or before a virtual time. */
  stepAtTime(time: number): number;
  item(id: number): ItemHistory;
  /** The item running at a step, then the item that queued it, and so on back to the script. */
  causesOf(step: number, max?: number): ItemHistory[];
  /** The latest `max` promises that exist at a step, oldest first. */
  promisesAt(step: number, max?: number): PromiseState[];
  /** What waited and ran within a range of steps. */
  timeline(options?: { fromStep?: number; toStep?: number; maxSpans?: number }): Span[];
  /** The body's markup as last painted at a step. It is the snippet's own text: show it only inertly. */
  paintAt(step: number): string | undefined;
  /** The choice points that the run met, with the answers taken. */
  decisions(): Promise<Decision[]>;
  /** Variables and heap, by replaying the run up to a step. */
  inspect(step: number): Promise<Inspection>;
  dispose(): void;
}

export interface Order {
  output: OutputLine[];
  pageText: string;
  schedule: Schedule;
  end: RunEnd;
}

export interface OrdersOptions extends Omit<RunOptions, 'schedule' | 'onProgress'> {
  /** The search is cut short after this many runs. */
  maxRuns?: number;
  /** The search is cut short after this many real milliseconds. */
  maxTime?: number;
  onOrder?: (order: Order) => void;
  onProgress?: (progress: { runs: number; orders: number }) => void;
}

export interface Orders {
  /** False if the search was cut short, so that other orders may exist. */
  complete: boolean;
  /** The usual one first. */
  orders: Order[];
  runs: number;
  /** The timing that the search assumed. */
  window: TimingWindow;
}

export interface Engine {
  readonly hosts: HostInfo[];
  readonly defaults: { limits: Limits; window: TimingWindow };
  /** Rejects only for bad options. */
  run(source: string, options?: RunOptions): Promise<Run>;
  orders(source: string, options?: OrdersOptions): Promise<Orders>;
}
