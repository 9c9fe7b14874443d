/** Node's console. Its `util` takes `inspect`, `format` and the like from here. */
import * as node from 'node-inspect-extracted';
import { engine } from './engine.ts';
import { createConsole } from './methods.ts';
import { standInForGlobal } from './node-global.ts';
import { isObject } from './table.ts';

export { formatWithOptions, inspect, stripVTControlCharacters } from 'node-inspect-extracted';
export { types } from './node-internals.ts';

const isNode10 = engine.nodeVersion === 10;
if (isNode10) Object.assign(node.inspect.defaultOptions, { compact: true, breakLength: 60 });

export function format(...values: unknown[]): string {
  if (isNode10 && typeof values[0] !== 'string') return values.map((value) => node.inspect(value)).join(' ');
  return node.format(...values.map(standInForGlobal));
}

function duration(milliseconds: number): string {
  if (isNode10) return `${milliseconds.toFixed(3)}ms`;
  if (milliseconds < 1000) return `${Number(milliseconds.toFixed(3))}ms`;
  if (milliseconds < 60_000) return `${(milliseconds / 1000).toFixed(3)}s`;
  const seconds = ((milliseconds % 60_000) / 1000).toFixed(3).padStart(6, '0');
  const [hours, minutes] = [Math.floor(milliseconds / 3_600_000), Math.floor(milliseconds / 60_000) % 60];
  if (hours === 0) return `${minutes}:${seconds} (m:ss.mmm)`;
  return `${hours}:${String(minutes).padStart(2, '0')}:${seconds} (h:mm:ss.mmm)`;
}

function cell(value: unknown): string {
  const isLarge = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
  return node.inspect(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

const warning = (text: string) => `(node:1) Warning: ${text}`;

export const run = createConsole({
  ...engine,
  format,
  duration,
  cell,
  centresCells: engine.nodeVersion < 20,
  dir: (value, options) => node.inspect(standInForGlobal(value), { customInspect: false, ...(options as object) }),
  trace: (message) => ['error', message ? `Trace: ${message}` : 'Trace'],
  assertion: (values) => [
    'warn',
    typeof values[0] === 'string'
      ? [`Assertion failed: ${values[0]}`, ...values.slice(1)]
      : ['Assertion failed', ...values],
  ],
  groupLabel: () => undefined,
  noCounter: (label) => warning(`Count for '${label}' does not exist`),
  noTimer: (label, method) => warning(`No such label '${label}' for console.${method}()`),
  timerExists: (label) => warning(`Label '${label}' already exists for console.time()`),
});
