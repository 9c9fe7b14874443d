import type { OutputLine } from '../../wasm-bindings/index.ts';
import { entriesOf } from '../matching/lines.ts';
import { isSameOrder } from '../matching/match.ts';
import { entriesOfOutput, type Possible } from '../matching/possible.ts';
import { NODE_WARNING } from '../real/node-runtime.ts';
import { type Observation, tally } from '../real/runtime.ts';
import type { ObservedOrder, RuntimeReport } from './report.ts';

/** Stands for the report of a crash, which holds paths and source lines of the runtime's own. */
const CRASH = '(Node ends with an uncaught error)';

/** Node's report starts with the place, then quotes its line and points into it. */
function withoutCrashReport(lines: string[]): string[] {
  const pointer = lines.findLastIndex((line, at) => /^\s*\^+$/.test(line) && /:\d+$/.test(lines[at - 2] ?? ''));
  return pointer < 0 ? lines : [...lines.slice(0, pointer - 2), CRASH];
}

const withoutWarnings = (entries: string[]) => entries.filter((entry) => !NODE_WARNING.test(entry));

function realEntries({ lines, failure }: Observation, family: string): string[] {
  return withoutWarnings(entriesOf((family === 'node' && failure ? withoutCrashReport(lines) : lines).join('\n')));
}

function modelEntries(output: OutputLine[], crashed: boolean): string[] {
  const report = crashed ? output.findLastIndex(({ via }) => via === 'uncaught' || via === 'unhandled-rejection') : -1;
  return withoutWarnings(entriesOfOutput(output.map((line, at) => (at === report ? { ...line, text: CRASH } : line))));
}

/** Holds what a runtime did against what the model lists for it. */
export function judge(
  observations: Observation[],
  { orders, complete, window, matcher, byChance }: Possible,
  family: string,
): Pick<RuntimeReport, 'model' | 'observed'> {
  const model = orders.map(({ output, pageText, schedule, end }) => ({
    lines: modelEntries(output, family === 'node' && end.reason === 'uncaught'),
    pageText,
    schedule,
    end: end.reason,
  }));
  const whole = ({ lines, pageText }: { lines: string[]; pageText: string }) => [...lines, pageText];
  const judged = observations.map((observation): Omit<ObservedOrder, 'count'> => {
    const seen = { lines: realEntries(observation, family), pageText: observation.pageText };
    const match = matcher.nearest(whole(seen), model.map(whole));
    if (isSameOrder(match)) return { ...seen, order: match.order, verdict: match.order === 0 ? 'usual' : 'listed' };
    const inLines = match.at < Math.max(seen.lines.length, model[match.order]?.lines.length ?? 0);
    return {
      ...seen,
      order: match.order,
      verdict: complete && byChance.length === 0 ? 'unlisted' : 'inconclusive',
      firstDifference: inLines ? match.at : undefined,
    };
  });
  // Runs that differ only in times or random values count as one order.
  const firstLike = (run: (typeof judged)[number]) =>
    judged.findIndex(
      (other) =>
        other.verdict === run.verdict &&
        other.order === run.order &&
        (['usual', 'listed'].includes(run.verdict) || isSameOrder(matcher.match(whole(run), whole(other)))),
    );
  return {
    model: { complete, window, orders: model },
    observed: tally(judged, firstLike).map(({ count, value }) => ({ count, ...value })),
  };
}
