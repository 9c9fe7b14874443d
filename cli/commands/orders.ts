import type { Order, Orders, OrdersOptions, TimingWindow } from '../../wasm-bindings/index.ts';
import { reportEnding, whyUnfinished } from '../ending.ts';
import { defined, loadSnippet, type SnippetFlags } from '../snippet.ts';
import { colors, counted, EXIT, printJson, safe, status } from '../terminal.ts';
import { showLine } from './run.ts';

export type SearchFlags = SnippetFlags & Pick<OrdersOptions, 'maxRuns' | 'maxTime'>;

export const searchLimits = ({ maxRuns, maxTime }: SearchFlags) => defined({ maxRuns, maxTime });

export const countOrders = ({ complete, orders }: { complete: boolean; orders: unknown[] }) =>
  `${complete ? '' : 'at least '}${counted(orders.length, 'possible order')}`;

export const describeWindow = ({ lateness, io }: TimingWindow) =>
  `a turn of the loop may run up to ${lateness} ms late, and I/O may take up to ${io} ms`;

function showOrder({ output, pageText, schedule, end }: Order, index: number): string {
  const title = colors.bold(`Order ${index + 1}`);
  const note = colors.dim(index === 0 ? '(the usual one)' : `(--schedule ${schedule.join(',')})`);
  const problem = whyUnfinished(end);
  const body = [
    ...output.map(showLine),
    ...(pageText ? [`${colors.dim('Page text:')} ${safe(pageText)}`] : []),
    ...(problem ? [colors.dim(safe(`(${problem})`))] : []),
  ];
  return `${title} ${note}\n${(body.join('\n') || colors.dim('(no output)')).replace(/^/gm, '  ')}\n`;
}

function summarise(result: Orders): string {
  const count = colors.bold(countOrders(result).replace(/^a/, 'A'));
  const cut = `\nThe search was cut short after ${counted(result.runs, 'run')}. Raise --max-runs and --max-time to go on.`;
  return `${count}, assuming that ${describeWindow(result.window)}.${result.complete ? '' : cut}`;
}

export async function action(path: string, flags: SearchFlags): Promise<void> {
  const { name, source, settings, engine } = await loadSnippet(path, flags);
  const usual = await engine.run(source, settings);
  if (usual.end.reason === 'syntax-error' && !flags.json) return reportEnding(name, usual);
  // Ctrl+C ends the search and keeps what it found.
  const stop = new AbortController();
  process.once('SIGINT', () => stop.abort());
  const result = await engine.orders(source, {
    ...settings,
    ...searchLimits(flags),
    signal: stop.signal,
    onProgress: ({ runs, orders }) => status(`${counted(orders, 'order')} in ${counted(runs, 'run')}`),
  });
  status();
  if (flags.json) printJson(result);
  else console.log([...result.orders.map(showOrder), summarise(result)].join('\n'));
  reportEnding(name, usual);
  if (!whyUnfinished(usual.end)) process.exitCode = result.complete ? 0 : EXIT.unfinished;
}
