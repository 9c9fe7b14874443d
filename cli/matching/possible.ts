import type { Engine, Order, Orders, OrdersOptions, OutputLine, RunSettings } from '../../wasm-bindings/index.ts';
import { entriesOf } from './lines.ts';
import { isSameOrder, Matcher } from './match.ts';
import { usesRandom } from './volatile.ts';

const OTHER_SEEDS = 200;
const SEED_BUDGET_STEPS = 1_000_000;

export const entriesOfOutput = (output: OutputLine[]) => entriesOf(output.map(({ text }) => text).join('\n'));

export type SearchSettings = RunSettings & Pick<OrdersOptions, 'maxRuns' | 'maxTime'>;

export interface Possible extends Orders {
  matcher: Matcher;
  /** Other orders that other random values gave. If there are any, there may be more. */
  byChance: Pick<Order, 'output' | 'pageText' | 'end'>[];
}

/** Everything that the model says a program can print. */
export async function findPossible(engine: Engine, source: string, options: SearchSettings): Promise<Possible> {
  const { maxRuns, maxTime, ...settings } = options;
  const found = await engine.orders(source, options);
  const matcher = new Matcher(source, [settings.html, settings.routes, settings.files]);
  const known = found.orders.map(({ output }) => entriesOfOutput(output));
  const byChance: Possible['byChance'] = [];
  for (let seed = 1, steps = 0; usesRandom(source) && seed <= OTHER_SEEDS && steps < SEED_BUDGET_STEPS; seed++) {
    const run = await engine.run(source, { ...settings, seed });
    const { output, pageText, end } = run;
    steps += run.steps;
    run.dispose();
    const entries = entriesOfOutput(output);
    if (isSameOrder(matcher.nearest(entries, known))) continue;
    known.push(entries);
    byChance.push({ output, pageText, end });
  }
  return { ...found, matcher, byChance };
}
