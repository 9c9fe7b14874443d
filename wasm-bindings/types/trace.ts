/** UTF-16 offsets into the text that was passed in; lines and columns count from 1. */
export interface SourceRange {
  source: 'script' | 'html';
  start: number;
  end: number;
  line: number;
  column: number;
}

export type Level = 'log' | 'info' | 'debug' | 'warn' | 'error';

export interface OutputLine {
  level: Level;
  text: string;
  step: number;
  /** What printed it: a console method's name, `alert`, `stdout`, `uncaught`, `unhandled-rejection` and so on. */
  via: string;
  /** The call that printed it. Absent when the printer was passed as a callback, and for errors. */
  range?: SourceRange;
}

export type LimitName =
  | 'steps'
  | 'operations'
  | 'callbacks'
  | 'time'
  | 'heapBytes'
  | 'outputLines'
  | 'outputBytes'
  | 'nesting'
  | 'sourceBytes'
  | 'realTime'
  | 'aborted';

export interface RunEnd {
  reason: 'idle' | 'exit' | 'uncaught' | 'syntax-error' | 'unsupported' | 'limit';
  message?: string;
  line?: number;
  column?: number;
  range?: SourceRange;
  /** For `unsupported`: the API that is not modelled. */
  api?: string;
  exitCode?: number;
  limit?: LimitName;
  /** For `limit`: what never ended. */
  endless?: 'code' | 'microtasks' | 'tasks';
  /** For `limit`: the first item that this kept from running. */
  starved?: Item;
}

/** A piece of work that waits, is queued and runs: a script, timer, promise job, request or event. */
export interface Item {
  id: number;
  /**
   * Named by the host (`timeout`, `immediate`, `fetch`), or by the language: `script`, `module`, `then`, `catch`,
   * `pass-through` (a reaction with no handler for this outcome), `await`, `resolve-thenable`, `adopt` (the reaction
   * that `resolve-thenable` added), `combinator` (of `Promise.all` and its like), `internal`, `microtask`.
   */
  kind: string;
  /** The callback's name; empty if it has none. */
  name: string;
  /** Data from the host, such as a URL, a file name or an event type. */
  detail: string;
  /** The call that asked for it. */
  range?: SourceRange;
  /** The code that it will run. */
  callback?: SourceRange;
  /** The step that created it. */
  step: number;
  /** The item that was running then. */
  parent?: number;
  /** The promise whose outcome it reacts to. */
  promise?: number;
  /** For what waits on the clock: the delay in effect, and when it is over. Virtual milliseconds. */
  delay?: number;
  due?: number;
}

export interface WaitingItem extends Item {
  place: string;
}

export interface ItemHistory extends Item {
  /** Where it was and from when to when. `leftStep` is absent if it never left. */
  stays: { place: string; enteredStep: number; enteredTime: number; leftStep?: number; leftTime?: number }[];
  startedStep?: number;
  finishedStep?: number;
  cancelledStep?: number;
  /** The latest of what ran between its entering a queue and its start, and how many there were in all. */
  waitedBehind: Item[];
  waitedBehindCount: number;
}

export interface Frame {
  /** The step that pushed it. */
  id: number;
  /** `(script)` or `(module)` for top-level code, `(anonymous)` for a function without a name. */
  name: string;
  kind: 'script' | 'function' | 'async' | 'generator' | 'native';
  /** Where it is: its current statement, or the call that it is making. For a native frame, the call to it. */
  range?: SourceRange;
  /** The function's source. */
  definition?: SourceRange;
}

export type EventKind =
  | 'statement'
  | 'call'
  | 'return'
  | 'throw'
  | 'suspend'
  | 'resume'
  | 'fold'
  | 'wait'
  | 'enqueue'
  | 'cancel'
  | 'start'
  | 'finish'
  | 'phase'
  | 'idle'
  | 'note'
  | 'promise-created'
  | 'promise-locked'
  | 'promise-fulfilled'
  | 'promise-rejected'
  | 'reaction-added'
  | 'output'
  | 'paint'
  | 'end';

/** What happened at one step. Which fields are set depends on `kind`; see docs/trace.md. */
export interface TraceEvent {
  step: number;
  kind: EventKind;
  time: number;
  range?: SourceRange;
  /** `call`, `return`, `throw`, `suspend`, `resume`: the function. `phase`: the phase. */
  name?: string;
  frameKind?: Frame['kind'];
  /** `suspend`: by which keyword. */
  by?: 'await' | 'yield';
  /** `wait`, `enqueue`, `cancel`, `start`, `finish`, `reaction-added`; `idle` and `note` when they concern one. */
  item?: Item;
  /** The place that the item entered, and the one that it left. */
  to?: string;
  from?: string;
  promise?: number;
  /** `note`: the host's rule that applied, such as `timer-clamped`. */
  rule?: string;
  /** `fold`: the steps left out. `idle`: milliseconds slept. `note`: the rule's figure. */
  amount?: number;
  /** `output`: the line. Settled promises: the value, shortened. `note`: the rule's data. */
  text?: string;
  /** The item that was running: the cause of this step. */
  cause?: number;
}

/** The state just after a step. */
export interface State {
  step: number;
  event: TraceEvent;
  /** Outermost first. */
  stack: Frame[];
  /** Every queue of the host by its id, oldest first. */
  queues: Record<string, Item[]>;
  /** What waits outside the queues, soonest due first. */
  waiting: WaitingItem[];
  /** How many items each place holds, which exceeds what is listed only under `maxItems`. */
  counts: Record<string, number>;
  running?: Item;
  phase: string;
  iteration: number;
  /** Virtual milliseconds since the start. */
  time: number;
  /** How many lines of `output` have been printed. */
  printed: number;
  /** The step of the last paint, for `paintAt`. */
  paint?: number;
  /** The code to highlight. */
  range?: SourceRange;
}

export interface StepQuery {
  /** Matches a step of one of these kinds. */
  kinds?: EventKind[];
  /** Matches a statement that starts on one of these lines of the script. */
  lines?: number[];
  /** Matches the first step of a loop iteration. */
  iteration?: boolean;
}

export interface PromiseState {
  id: number;
  state: 'pending' | 'fulfilled' | 'rejected';
  /** Shortened. */
  value?: string;
  range?: SourceRange;
  createdStep: number;
  settledStep?: number;
  /** The promise whose `then` made this one. */
  source?: number;
  /** The promise that this one was resolved with, and now follows. */
  follows?: number;
  /** Reactions that have not been queued yet. */
  reactions: Item[];
}

/** A stretch of virtual time on the timeline. */
export interface Span {
  /** The place where the item stayed; for `running` spans, the queue that it came from. */
  place: string;
  state: 'waiting' | 'queued' | 'running';
  item: Item;
  startStep: number;
  endStep: number;
  startTime: number;
  endTime: number;
  /** How many spans this one stands for, when neighbours were merged to stay within `maxSpans`. */
  count: number;
}

/** A point where a real runtime could have gone another way. */
export interface Decision {
  /** `first` (which wait ends first), `passed` (has this wait ended yet), or a host's own topic. */
  topic: string;
  step: number;
  /** An index into the alternatives; 0 is the usual one. */
  answer: number;
  alternatives: number;
  /** For `first`, the item of each alternative; otherwise the items concerned. */
  items: Item[];
  /** For yes-or-no topics, what was answered. */
  outcome?: boolean;
}
