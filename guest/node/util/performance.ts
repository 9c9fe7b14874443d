import { host } from '../core/host.ts';
import { load } from '../core/libraries.ts';

const core = load('node-core');
// About how long Node takes to start.
const START_UP = 25;

interface Entry {
  name: string;
  entryType: 'mark' | 'measure';
  startTime: number;
  duration: number;
  detail: unknown;
}
type Point = string | number | undefined;

let entries: Entry[] = [];
const now = () => START_UP + host.now() / 1e6;

function add(entry: Entry): Entry {
  entries.push(entry);
  return entry;
}

const find = (entryType?: string, name?: string) =>
  entries
    .filter((entry) => (entryType ?? entry.entryType) === entry.entryType && (name ?? entry.name) === entry.name)
    .sort((a, b) => a.startTime - b.startTime);

function timeOf(point: Point, fallback: number): number {
  if (typeof point !== 'string') return point ?? fallback;
  const mark = find('mark', point).pop();
  if (!mark) throw new SyntaxError(`The "${point}" performance mark has not been set`);
  return mark.startTime;
}

const clear = (entryType: string) => (name?: string) => {
  const cleared = new Set(find(entryType, name));
  entries = entries.filter((entry) => !cleared.has(entry));
};

const performance = core.fit('perf_hooks.performance', {
  now,
  timeOrigin: Date.now() - now(),
  mark: (name: string, { startTime = now(), detail = null } = {}) =>
    add({ name, entryType: 'mark', startTime, duration: 0, detail }),
  measure(name: string, from?: Point | { start?: Point; end?: Point; detail?: unknown }, to?: Point) {
    core.refuseOptions('performance.measure', from, ['duration']);
    const { start, end, detail = null } = typeof from === 'object' ? from : { start: from, end: to };
    const startTime = timeOf(start, 0);
    return add({ name, entryType: 'measure', startTime, duration: timeOf(end, now()) - startTime, detail });
  },
  getEntries: () => find(),
  getEntriesByType: (entryType: string) => find(entryType),
  getEntriesByName: (name: string, entryType?: string) => find(entryType, name),
  clearMarks: clear('mark'),
  clearMeasures: clear('measure'),
});

export const perfHooks = core.fit('perf_hooks', { performance });
