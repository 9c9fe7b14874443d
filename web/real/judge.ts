import type { Orders, RunSettings } from '../../wasm-bindings/index.ts';
import { searchOrders } from '../client/engine.ts';
import { type Alignment, nameLines, nearest, type Output, simulatedOutput } from '../compare/align.ts';
import { QUICK } from '../orders/search.ts';
import type { Plan } from './model.ts';
import type { RealRun } from './run.ts';

/** Milliseconds of lateness that are throttling or a busy machine, and that no window is widened to. */
const THROTTLED = 20;

/** Why a real run proves nothing. */
export type Doubt = NonNullable<RealRun['halt']> | 'hidden' | 'throttled' | 'late' | 'refused' | 'disturbed' | 'cut';

export interface Verdict {
  kind: 'usual' | 'listed' | 'unlisted' | 'inconclusive';
  doubt?: Doubt | undefined;
  /** What the doubt is about: milliseconds, an API or an event. */
  subject?: string | number | undefined;
  /** The listed order that it is, or is nearest to. */
  index: number;
  /** These replay that order. */
  settings: RunSettings;
  expected: Output;
  actual: Output;
  alignment: Alignment;
}

export type Observation = Pick<
  RealRun,
  'lines' | 'pageText' | 'inputs' | 'halt' | 'hidden' | 'late' | 'refused' | 'disturbed'
>;

/** How late the browser had been by the time that it printed the line that was expected first. */
function latenessAt({ expected, alignment: { firstDifference } }: Verdict, real: Observation): number {
  const [ours, theirs] = nameLines(expected.lines, real.lines);
  const overdue = firstDifference === undefined ? -1 : theirs.indexOf(ours[firstDifference] ?? '', firstDifference);
  return Math.ceil(real.lines[overdue]?.late ?? real.late);
}

/** Holds real runs of one snippet against the orders that the model lists for the reader's browser. */
export class Judge {
  #searches = new Map<string, Promise<Orders>>();

  constructor(
    private plan: Plan,
    private signal: AbortSignal,
  ) {}

  async #against(
    settings: RunSettings,
    actual: Output,
    maxRuns?: number,
  ): Promise<Verdict & Pick<Orders, 'complete' | 'window'>> {
    const { source, watch } = this.plan;
    const key = JSON.stringify([settings, maxRuns]);
    // The model need not run for longer than the frame did.
    const time = 2 * watch.most + (settings.inputs?.at(-1)?.time ?? 0);
    const limits = watch.least > watch.most ? { ...settings.limits, time } : settings.limits;
    const search =
      this.#searches.get(key) ??
      searchOrders(source, { ...settings, limits, maxRuns, maxTime: QUICK, signal: this.signal });
    this.#searches.set(key, search);
    const { orders, complete, window } = await search;
    const found = nearest(orders.map(simulatedOutput), actual);
    const order = found && orders[found.index];
    if (!order) throw new Error('The search found no order');
    const kind = found.alignment.overall === 'different' ? 'unlisted' : found.index ? 'listed' : 'usual';
    const replay = { ...settings, schedule: order.schedule };
    return { ...found, kind, settings: replay, expected: simulatedOutput(order), actual, complete, window };
  }

  async verdictOn(real: Observation): Promise<Verdict> {
    const { halt } = real;
    const actual = { lines: [...real.lines], pageText: real.pageText, partial: !!halt };
    const settings = { ...this.plan.settings, inputs: real.inputs.length ? [...real.inputs] : undefined };
    const usual = await this.#against(settings, actual, 1);
    const verdict = usual.alignment.overall === 'same' ? usual : await this.#against(settings, actual);
    const doubted = (doubt: Doubt, subject?: string | number, basis: Verdict = verdict): Verdict => ({
      ...basis,
      kind: 'inconclusive',
      doubt,
      subject,
    });

    if (real.hidden) return doubted('hidden');
    const cutWhileRunning = (halt === 'time' || halt === 'flood') && verdict.alignment.rows.length > 0;
    if (halt && !cutWhileRunning) return doubted(halt);
    if (verdict.kind !== 'unlisted') return verdict;
    if (real.refused) return doubted('refused', real.refused);
    if (real.disturbed) return doubted('disturbed', real.disturbed);
    const late = latenessAt(verdict, real);
    if (late > Math.max(THROTTLED, verdict.window.lateness)) return doubted('throttled', late);
    if (!verdict.complete) return doubted('cut');
    if (late <= verdict.window.lateness) return verdict;
    const wider = await this.#against({ ...settings, window: { ...verdict.window, lateness: late + 1 } }, actual);
    if (wider.kind !== 'unlisted') return doubted('late', late, wider);
    return wider.complete ? verdict : doubted('throttled', late);
  }
}

/** All that someone needs to repeat an order that the model does not list. */
export function reportOf({ source }: Plan, { settings, expected, actual }: Verdict): string {
  const brief = ({ lines, pageText }: Output) => ({ lines: lines.map(({ text }) => text), pageText });
  const report = { browser: navigator.userAgent, source, settings, real: brief(actual), nearest: brief(expected) };
  return JSON.stringify(report, null, 2);
}
