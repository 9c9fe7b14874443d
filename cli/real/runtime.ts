import type { Program, RunSettings } from '../../wasm-bindings/index.ts';

export interface RealProgram extends Program, Pick<RunSettings, 'routes' | 'files' | 'inputs'> {
  /** Milliseconds that the program may need. A page never ends by itself, so it is watched for this long. */
  duration: number;
}

/** What one real run did. */
export interface Observation {
  /** What each call printed; in Node, each line. */
  lines: string[];
  pageText: string;
  /** Why the run did not end cleanly. */
  failure?: string;
}

export interface Runtime {
  /** The id of the host that models it. */
  host: string;
  version: string;
  /** `earlier` runs of the same program show what to wait for, so that later ones can end sooner. */
  run(program: RealProgram, earlier: Observation[]): Promise<Observation>;
  close(): Promise<void>;
}

/** Counts equal values, the most frequent first. */
export function tally<T>(values: T[], keyOf: (value: T) => unknown): { value: T; count: number }[] {
  const groups = new Map<string, { value: T; count: number }>();
  for (const value of values) {
    const key = JSON.stringify(keyOf(value));
    const group = groups.get(key) ?? { value, count: 0 };
    group.count++;
    groups.set(key, group);
  }
  return [...groups.values()].sort((a, b) => b.count - a.count);
}
