/** The console's methods. This needs only the language, so it runs in the engine and in real pages. */
import type { Level } from '../../wasm-bindings/types/trace.ts';
import { drawTable, isObject, type TableStyle } from './table.ts';

/** How one family of runtimes words things. */
export interface Style extends TableStyle {
  format(...values: unknown[]): string;
  dir(value: unknown, options: unknown): string;
  duration(milliseconds: number): string;
  trace(message: string): [Level, heading: string];
  assertion(values: unknown[]): [Level, values: unknown[]];
  /** The heading of a group that was given none. */
  groupLabel(): string | undefined;
  noCounter(label: string): string;
  noTimer(label: string, method: string): string;
  timerExists(label: string): string;
}

export interface Printer extends Style {
  print(level: Level, text: string, method: string): void;
  /** Milliseconds. */
  now(): number;
}

const labelOf = (label: unknown = 'default') => `${label}`;

/** Returns a function that carries out one call of a console method. */
export function createConsole(printer: Printer): (method: string, values: ArrayLike<unknown>) => void {
  const counts = new Map<string, number>();
  const timers = new Map<string, number>();
  let indent = '';

  return (method, given) => {
    const values = Array.prototype.slice.call(given);
    const print = (level: Level, text: string) =>
      printer.print(level, indent + text.replaceAll('\n', `\n${indent}`), method);
    const log = (level: Level, list: unknown[]) => print(level, printer.format(...list));

    switch (method) {
      case 'log':
      case 'info':
      case 'debug':
      case 'warn':
      case 'error':
        return log(method, values);
      case 'dirxml':
        return log('log', values);
      case 'dir':
        return print('log', printer.dir(values[0], values[1]));
      case 'table':
        return isObject(values[0]) ? print('log', drawTable(values[0], values[1], printer)) : log('log', [values[0]]);
      case 'assert':
        return values[0] ? undefined : log(...printer.assertion(values.slice(1)));
      case 'trace': {
        const [level, heading] = printer.trace(printer.format(...values));
        return print(
          level,
          (new Error().stack ?? '').replace(/.*/, () => heading),
        );
      }
      case 'group':
      case 'groupCollapsed': {
        const heading = values.length > 0 ? printer.format(...values) : printer.groupLabel();
        if (heading !== undefined) print('log', heading);
        indent += '  ';
        return;
      }
      case 'groupEnd':
        indent = indent.slice(2);
        return;
      case 'count': {
        const label = labelOf(values[0]);
        counts.set(label, (counts.get(label) ?? 0) + 1);
        return print('log', `${label}: ${counts.get(label)}`);
      }
      case 'countReset': {
        const label = labelOf(values[0]);
        return counts.delete(label) ? undefined : print('warn', printer.noCounter(label));
      }
      case 'time': {
        const label = labelOf(values[0]);
        return timers.has(label) ? print('warn', printer.timerExists(label)) : void timers.set(label, printer.now());
      }
      case 'timeLog':
      case 'timeEnd': {
        const label = labelOf(values[0]);
        const start = timers.get(label);
        if (start === undefined) return print('warn', printer.noTimer(label, method));
        if (method === 'timeEnd') timers.delete(label);
        const extra = method === 'timeLog' ? values.slice(1) : [];
        return log('log', ['%s: %s', label, printer.duration(printer.now() - start), ...extra]);
      }
    }
  };
}
