import { type Callback, host } from '../core/host.ts';
import { load } from '../core/libraries.ts';

export interface Entry {
  name: string;
  entryType: 'mark' | 'measure';
  startTime: number;
  duration: number;
  detail: unknown;
}

/** The ways to look entries up, which `performance` and an observer's list share. */
export function lookUps(entries: () => Entry[]) {
  const find = (entryType?: string, name?: string) =>
    entries()
      .filter((entry) => (entryType ?? entry.entryType) === entry.entryType && (name ?? entry.name) === entry.name)
      .sort((a, b) => a.startTime - b.startTime);
  return {
    getEntries: () => find(),
    getEntriesByType: (entryType: string) => find(entryType),
    getEntriesByName: (name: string | undefined, entryType?: string) => find(entryType, name),
  };
}

const observers = new Map<PerformanceObserver, string[]>();
const undelivered = new Map<PerformanceObserver, Entry[]>();
let isScheduled = false;

export class PerformanceObserver {
  static readonly supportedEntryTypes =
    host.major < 18
      ? undefined
      : Object.freeze(
          `dns function gc http http2 mark measure net ${host.major >= 26 ? 'quic ' : ''}resource`.split(' '),
        );
  readonly #callback: Callback;

  constructor(callback: Callback) {
    this.#callback = typeof callback === 'function' ? callback : load('node-core').rejectCallback(callback);
  }

  observe(options: { entryTypes?: string[]; type?: string }): void {
    load('node-core').refuseOptions('PerformanceObserver', options, ['buffered']);
    const types = options.entryTypes ?? [...(observers.get(this) ?? []), String(options.type)];
    const other = types.find((type) => type !== 'mark' && type !== 'measure');
    if (other) host.unsupported(`observing performance entries of the type ${other}`);
    observers.set(this, types);
  }

  disconnect(): void {
    observers.delete(this);
    undelivered.delete(this);
  }

  takeRecords(): Entry[] {
    return undelivered.get(this)?.splice(0) ?? [];
  }

  _deliver(): void {
    const entries = this.takeRecords();
    undelivered.delete(this);
    host.callBack(
      this.#callback,
      this,
      lookUps(() => entries),
      this,
    );
  }
}

function deliverEntries(): void {
  isScheduled = false;
  for (const observer of [...undelivered.keys()]) observer._deliver();
}

/** Observers hear of entries in one immediate, or in Node 10 at once. */
export function notifyObservers(entry: Entry): void {
  for (const [observer, types] of observers) {
    if (types.includes(entry.entryType)) undelivered.set(observer, [...observer.takeRecords(), entry]);
  }
  if (undelivered.size === 0 || isScheduled) return;
  isScheduled = true;
  if (host.major >= 16) host.setImmediate(deliverEntries);
  else deliverEntries();
}
