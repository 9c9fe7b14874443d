import type { RunSettings } from '../../../wasm-bindings/types/options.ts';
import { bindings } from '../../runtime.ts';

/** Any function of the snippet's. */
export type Callback = (...values: unknown[]) => unknown;

/** How an item appears in the trace. */
export interface Shown {
  kind: string;
  detail?: string;
  /** The snippet's function that it leads to, if there is one. */
  callback?: unknown;
}

export interface Task extends Shown {
  /** A handle's task returns true to have the handle served again in the same poll, after a drain. */
  run(): unknown;
}

export interface HandleOwner extends Shown {
  isPort?: boolean;
  /** `isFollowUp`: the handle's last task asked for this call. */
  nextEvent(isFollowUp: boolean): Task | undefined;
}

export interface Latency {
  least: number;
  usual: number;
  most: number;
}

type Originals = Pick<
  typeof globalThis,
  'setTimeout' | 'setInterval' | 'setImmediate' | 'clearTimeout' | 'clearInterval' | 'clearImmediate' | 'process'
>;

/** The natives of engine/hosts/node. They decide every order; libraries only say what there is to do. */
interface Host extends Originals {
  major: number;
  /** The version's row in the host's table. */
  row: number;
  main: { path: string; source: string };
  settings(): Required<Pick<RunSettings, 'files' | 'routes'>>;
  unsupported(api: string): never;
  /** Nanoseconds since the start. */
  now(): number;
  /** Blocks the main thread. */
  spend(milliseconds: number): void;
  note(rule: string, amount?: number, text?: string): void;
  write(toStderr: boolean, text: string): void;
  warn(text: string): void;
  exit(): never;
  /** Calls a function of the snippet's, which then has a frame even if it is native, like `console.log`. */
  callBack(callback: unknown, self: unknown, ...values: unknown[]): unknown;

  /** A number that each item takes over from the code that makes it. It starts as 0. */
  context(): number;
  enterContext(context: number): void;

  nextTick<Values extends unknown[]>(callback: (...values: Values) => unknown, ...values: Values): void;
  /** A microtask of Node's own. */
  queueJob(run: () => void): void;
  setTimer(run: () => void, delay: unknown, options: Shown & { repeats?: boolean }): NodeJS.Timeout;

  /** A thread runs `effect` and takes `milliseconds` more than a quick job does; poll then runs the task. */
  submit(task: Task, milliseconds: number, effect: () => void): void;
  /** Carries out the effects of the jobs that are over by now. */
  settlePool(): void;
  /** Poll runs the task once an answer has come from outside. */
  request(task: Task, latency: Latency): number;
  cancel(request: number): void;

  open(owner: HandleOwner): number;
  /** `flags` adds up 1 if poll watches the handle, 2 if it keeps the loop alive, and 4 if it has an event. */
  update(handle: number, flags: number): void;
  /** Runs the task in the pending phase. */
  defer(task: Task): void;
  /** Runs the task in the close phase. */
  close(handle: number, task: Task): void;
}

export const host = bindings<Host>();
