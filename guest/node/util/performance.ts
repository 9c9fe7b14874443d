import { host } from '../core/host.ts';
import { load } from '../core/libraries.ts';
import { type Entry, lookUps, notifyObservers, PerformanceObserver } from './observer.ts';

const core = load('node-core');
// About how long Node takes to start.
const START_UP = 25;

type Point = string | number | undefined;

let entries: Entry[] = [];
const now = () => START_UP + host.now() / 1e6;

class PerformanceMark {}
class PerformanceMeasure {}

function add(fields: Entry): Entry {
  const entry = Object.assign(fields.entryType === 'mark' ? new PerformanceMark() : new PerformanceMeasure(), fields);
  entries.push(entry);
  notifyObservers(entry);
  return entry;
}

const found = lookUps(() => entries);

function timeOf(point: Point, fallback: number): number {
  if (typeof point !== 'string') return point ?? fallback;
  const mark = found.getEntriesByName(point, 'mark').pop();
  if (!mark) throw new SyntaxError(`The "${point}" performance mark has not been set`);
  return mark.startTime;
}

const clear = (entryType: string) => (name?: string) => {
  const cleared = new Set(found.getEntriesByName(name, entryType));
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
  ...found,
  clearMarks: clear('mark'),
  clearMeasures: clear('measure'),
  clearResourceTimings: () => clear('resource')(),
});

export const perfHooks = core.fit('perf_hooks', { performance, PerformanceObserver });
