export type HostId =
  | 'chromium'
  | 'firefox'
  | 'webkit'
  | 'node'
  | 'node26'
  | 'node24'
  | 'node22'
  | 'node20'
  | 'node18'
  | 'node10'
  | (string & {});

/** A stand-in for what a server would answer. */
export interface Route {
  status?: number;
  body?: string;
  headers?: Record<string, string>;
  /** Milliseconds until the response: exact, or a range that `orders` searches. */
  latency?: number | [number, number];
  /** The request fails as if the network were down. */
  fail?: boolean;
}

/** What a user does to the page, `time` virtual milliseconds after the start. `target` is a CSS selector. */
export type UserInput =
  { type: 'click'; time: number; target: string } | { type: 'key'; time: number; target: string; key: string };

export interface Limits {
  /** Steps kept in the trace. */
  steps: number;
  /** Statements and calls executed, folded ones included. */
  operations: number;
  /** Callbacks run: tasks, microtasks and ticks. */
  callbacks: number;
  /** Virtual milliseconds. */
  time: number;
  heapBytes: number;
  outputLines: number;
  outputBytes: number;
  callDepth: number;
  sourceBytes: number;
  /** Turns of a loop that are traced before the rest of it is folded into one step. */
  loopTurns: number;
  /** Real milliseconds. The one limit that depends on the machine. */
  realTime: number;
}

/** The answers to a run's choice points, in order. Missing answers are the usual ones. */
export type Schedule = number[];

/** How far real timing may stray from the usual, in milliseconds. */
export interface TimingWindow {
  /** How late a turn of the loop may run. */
  lateness: number;
  /** How long work outside the main thread, such as a file read, may take. */
  io: number;
}

export interface Progress {
  steps: number;
  operations: number;
  /** Virtual milliseconds. */
  time: number;
}

/** Everything besides the source that a run depends on. Plain data, so it can be shared. */
export interface RunSettings {
  host?: HostId;
  /** ES module or not; left out, the syntax decides. */
  module?: boolean;
  /** Body markup, parsed before the script runs. */
  html?: string;
  /** By URL or the end of one; `*` matches the rest. */
  routes?: Record<string, Route>;
  files?: Record<string, string>;
  inputs?: UserInput[];
  /** Seeds `Math.random`. */
  seed?: number;
  /** Replays under the same `window` that it was found with. */
  schedule?: Schedule;
  window?: Partial<TimingWindow>;
  limits?: Partial<Limits>;
}

export interface RunOptions extends RunSettings {
  /** Ends the run early, with the trace so far and the limit `aborted`. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}
