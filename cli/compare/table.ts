import Table from 'cli-table3';
import { colors, safe } from '../terminal.ts';
import { type Column, captionOf, columnGroups, conclusionOf, rowsOf } from './layout.ts';
import type { CompareReport, RuntimeReport } from './report.ts';

const PAINT = { usual: colors.green, listed: colors.green, unlisted: colors.red, inconclusive: colors.yellow };
const MIN_WIDTH = 22;

const shorten = (text: string) => text.replace(/^(.{200}).+/u, '$1…');

function table(columns: Column[]): string {
  const room = Math.floor(((process.stdout.columns ?? 120) - 1) / columns.length) - 1;
  const widest = (cells: string[]) => cells.reduce((most, cell) => Math.max(most, Buffer.byteLength(cell) + 4), 0);
  const grid = new Table({
    head: columns.map(({ title, note }) => `${title}\n${note}`),
    colWidths: columns.map(({ cells }) => Math.max(MIN_WIDTH, Math.min(room, widest(cells)))),
    wordWrap: true,
    wrapOnWordBoundary: false,
    style: { head: [], border: [], compact: true },
  });
  for (const row of rowsOf(
    columns,
    (text, marked) => `${marked ? '» ' : ''}${shorten(safe(text).replace(/\s+/g, ' '))}`,
  ))
    grid.push(row);
  return grid.toString();
}

const section = (runtime: RuntimeReport) =>
  [`${colors.bold(runtime.label)}: ${safe(captionOf(runtime))}`, ...columnGroups(runtime).map(table), ''].join('\n');

export function reportAsText(report: CompareReport): string {
  const { verdict, text } = conclusionOf(report);
  return [
    ...report.runtimes.map(section),
    ...report.skipped.map(({ runtime, reason }) => `${colors.yellow('Skipped')} ${safe(`${runtime}: ${reason}`)}`),
    PAINT[verdict](text),
  ].join('\n');
}
