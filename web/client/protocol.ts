import type {
  Engine,
  Limits,
  Order,
  Orders,
  OrdersOptions,
  Progress,
  Run,
  RunSettings,
} from '../../wasm-bindings/index.ts';

type MethodsOf<T> = { [K in keyof T]: T[K] extends (...args: never[]) => unknown ? K : never }[keyof T];

/** What can be asked of a run that lives in the Worker. */
export type RunMethod = Exclude<MethodsOf<Run>, 'dispose'>;
/** The plain data of a run, which crosses to the page at once. */
export type RunFacts = Omit<Run, MethodsOf<Run>>;
export type EngineFacts = Pick<Engine, 'hosts' | 'defaults'> & { highestLimits: Limits };
export type SearchSettings = Omit<OrdersOptions, 'signal' | 'onOrder' | 'onProgress'>;

/** What a job reports while it works. */
export interface Reports {
  progress: Progress;
  order: Order;
  searched: { runs: number; orders: number };
}

/** The page numbers each job; a run keeps the number of the job that made it. */
export interface WorkerCalls {
  describe(): Promise<EngineFacts>;
  run(job: number, source: string, settings: RunSettings): Promise<RunFacts>;
  orders(job: number, source: string, settings: SearchSettings): Promise<Orders>;
  ask(job: number, method: RunMethod, args: unknown[]): unknown;
  cancel(job: number): void;
  dispose(job: number): void;
}

export interface PageCalls {
  report(job: number, report: Partial<Reports>): void;
}
