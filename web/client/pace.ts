import type { TraceEvent } from '../../wasm-bindings/index.ts';
import type { RemoteRun } from './engine.ts';

const ROUTINE = /^(statement|call|return|finish|phase|promise-created)$/;
/** Milliseconds for which a step is shown. */
const TIMES = { routine: 500, telling: 1400 };
/** A statement that has been shown this often is a repetition, which is skipped if this many steps of it remain. */
const ENOUGH = 4;
const TEDIOUS = 400;

/** How one playback goes: it lingers where there is something to read, and skips what would repeat for minutes. */
export class Pace {
  #shown = new Map<number | undefined, number>();

  constructor(readonly run: RemoteRun) {}

  timeFor({ kind }: TraceEvent): number {
    return ROUTINE.test(kind) ? TIMES.routine : TIMES.telling;
  }

  /** The step at which a long repetition ends, once the reader has seen how it goes. */
  async leap({ kind, range, step }: TraceEvent, breakpoints: number[]): Promise<number | undefined> {
    if (kind !== 'statement') return;
    const times = (this.#shown.get(range?.start) ?? 0) + 1;
    this.#shown.set(range?.start, times);
    if (times < ENOUGH) return;
    const end = await this.run.ask('findStep', step, 1, { kinds: ['output', 'fold', 'end'], lines: breakpoints });
    if (end && end - step > TEDIOUS) return end;
  }
}
