import type { RemoteRun } from '../client/engine.ts';
import { type Alignment, nearest, type Output } from '../compare/align.ts';

/** What a real Node printed for a lesson. */
export interface Recording {
  version: string;
  runs: number;
  /** How many runs printed `output`. */
  count: number;
  output: Output;
  /** The simulation's lines of standard output, which is all that was recorded. */
  simulated: Output;
  alignment: Alignment;
}

/** The recorded order that is most like the run's, as long as the run is still the lesson's. */
export async function recordingOf(run: RemoteRun, lesson: string | undefined): Promise<Recording | undefined> {
  if (!lesson || run.host.family !== 'node') return;
  const { recordedOutput } = await import('../learn/lessons/recordings.ts');
  const recorded = await recordedOutput(lesson, run.host.id);
  if (recorded?.source !== run.source || recorded.module !== run.program.module) return;
  const asOutput = (texts: string[]): Output => ({ lines: texts.map((text) => ({ text })) });
  const printed = run.output.filter(({ level }) => level !== 'warn' && level !== 'error');
  const simulated = asOutput(printed.flatMap(({ text }) => text.split('\n')));
  const found = nearest(
    recorded.orders.map(({ lines }) => asOutput(lines)),
    simulated,
  );
  const order = found && recorded.orders[found.index];
  if (!order) return;
  const { version, runs } = recorded;
  return { version, runs, count: order.count, output: asOutput(order.lines), simulated, alignment: found.alignment };
}
