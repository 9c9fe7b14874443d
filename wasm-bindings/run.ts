import type { Finished, Loader } from './loader.ts';
import type { NativeRequest, NativeTrace } from './native.ts';
import { readOutput } from './results.ts';
import type { Hint, HostInfo, Program, Run } from './types/engine.ts';
import type { RunEnd, StepQuery } from './types/trace.ts';

const ALL = 2 ** 32 - 1;
const forgotten = new FinalizationRegistry<NativeTrace>((trace) => trace.delete());

const atMost = (amount: number) => Math.min(Math.max(Math.floor(amount) || 0, 0), ALL);

export interface RunParts extends Finished {
  loader: Loader;
  /** The request that repeats the run. */
  replay: NativeRequest;
  host: HostInfo;
  program: Program;
  end: RunEnd;
  hints: Hint[];
}

export function createRun({ loader, replay, trace, summary, host, program, end, hints }: RunParts): Run {
  const { steps } = summary;
  let disposed = false;

  const open = () => {
    if (disposed) throw new Error('This run has been disposed.');
    return trace;
  };
  const checked = (step: number) => {
    if (Number.isInteger(step) && step >= 0 && step < steps) return step;
    throw new RangeError(`There is no step ${step}: this run has steps 0 to ${steps - 1}.`);
  };
  const run: Run = {
    host,
    program,
    end,
    hints,
    steps,
    output: readOutput(trace.output()),
    pageText: summary.pageText,
    duration: summary.duration,
    traceBytes: summary.traceBytes,
    placesUsed: trace.placesUsed(),
    stateAt: (step, { maxItems = ALL } = {}) => open().stateAt(checked(step), atMost(maxItems)),
    events: (from, to) => open().events(atMost(from), Math.min(atMost(to), steps)),
    findStep: (from, direction, { kinds = [], lines = [], iteration = false }: StepQuery) =>
      open().findStep(Math.min(Math.max(from || 0, -1), steps), direction < 0 ? -1 : 1, { kinds, lines, iteration }),
    stepAtTime: (time) => open().stepAtTime(time || 0),
    item(id) {
      if (!Number.isInteger(id) || id < 1 || id >= summary.items) throw new RangeError(`There is no item ${id}.`);
      return open().item(id);
    },
    causesOf: (step, max = 50) => open().causesOf(checked(step), atMost(max)),
    promisesAt: (step, max = 100) => open().promisesAt(checked(step), atMost(max)),
    timeline: ({ fromStep = 0, toStep = steps - 1, maxSpans = 2000 } = {}) =>
      toStep < fromStep ? [] : open().timeline(checked(fromStep), checked(toStep), atMost(maxSpans)),
    paintAt: (step) => open().paintAt(checked(step)),
    async decisions() {
      if (replay.schedule.length > 0) return open().decisions();
      const { trace: again } = await loader.attempt((instance) =>
        loader.finish(instance, () => instance.core.run(replay, true)),
      );
      const decisions = again.decisions();
      again.delete();
      return decisions;
    },
    async inspect(step) {
      open();
      checked(step);
      return loader.attempt((instance) => instance.guard(() => instance.core.inspect(replay, step)));
    },
    dispose() {
      if (disposed) return;
      disposed = true;
      forgotten.unregister(open);
      trace.delete();
    },
  };
  // Every method holds `open`, so the trace outlives any of them that the caller keeps.
  forgotten.register(open, trace, open);
  return run;
}
