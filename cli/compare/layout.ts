// What the table and the HTML report both show.
import { countOrders } from '../commands/orders.ts';
import { counted } from '../terminal.ts';
import type { CompareReport, ObservedOrder, RuntimeReport } from './report.ts';

export interface Column {
  title: string;
  note: string;
  verdict?: ObservedOrder['verdict'];
  cells: string[];
  /** The cell where it departs from the model. */
  marked?: number;
}

const cellsOf = ({ lines, pageText }: { lines: string[]; pageText: string }) =>
  pageText ? [...lines, `Page text: ${pageText}`] : lines;

const orderName = (order: number) => (order === 0 ? 'the usual order' : `order ${order + 1}`);

function noteOf({ verdict, order }: ObservedOrder): string {
  if (verdict === 'unlisted') return '✗ not listed';
  return verdict === 'inconclusive' ? '? inconclusive' : `✓ ${orderName(order)}`;
}

/** For each order of the model that a real run matched or came nearest to: that order, then those runs. */
export function columnGroups({ model, observed, runs }: RuntimeReport): Column[][] {
  return model.orders.flatMap((order, index) => {
    const real = observed
      .filter((seen) => seen.order === index)
      .map((seen) => ({
        title: `Real, ${seen.count} of ${runs}`,
        note: noteOf(seen),
        verdict: seen.verdict,
        cells: cellsOf(seen),
        marked:
          seen.verdict === 'usual' || seen.verdict === 'listed'
            ? undefined
            : (seen.firstDifference ?? seen.lines.length),
      }));
    return real.length > 0 ? [[{ title: 'Model', note: orderName(index), cells: cellsOf(order) }, ...real]] : [];
  });
}

export function rowsOf<Cell>(columns: Column[], cell: (text: string, marked: boolean) => Cell): Cell[][] {
  const length = Math.max(...columns.map(({ cells }) => cells.length));
  return Array.from({ length }, (_, row) => columns.map(({ cells, marked }) => cell(cells[row] ?? '', marked === row)));
}

export const captionOf = ({ version, runs, model }: RuntimeReport) =>
  `${counted(runs, 'run')} on ${version}. The model lists ${countOrders(model)}.`;

export function conclusionOf({ runtimes }: CompareReport): { verdict: ObservedOrder['verdict']; text: string } {
  const where = (verdict: ObservedOrder['verdict']) =>
    runtimes
      .filter(({ observed }) => observed.some((seen) => seen.verdict === verdict))
      .map(({ label }) => label)
      .join(', ');
  if (runtimes.length === 0) return { verdict: 'inconclusive', text: 'No real runtime could run the program.' };
  if (where('unlisted'))
    return { verdict: 'unlisted', text: `${where('unlisted')} printed an order that the model does not list.` };
  if (!where('inconclusive'))
    return { verdict: 'listed', text: 'The model lists every order that the real runtimes printed.' };
  return {
    verdict: 'inconclusive',
    text: `Inconclusive for ${where('inconclusive')}: the search was cut short, or the order depends on random values.`,
  };
}
