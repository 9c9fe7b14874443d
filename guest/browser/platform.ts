// The window's everyday objects. None of them schedules anything, but for `location.hash`.
import { PAGE_URL } from '../web/host.ts';
import { cloning, domError, events, urls } from '../web/libraries.ts';
import { markUnsupported } from '../web/surface.ts';
import { eventTypes } from './event-types.ts';
import { host } from './host.ts';

const timeOrigin = Math.round(Date.now() - host.now());

interface Entry {
  name: string;
  entryType: string;
  startTime: number;
  duration: number;
}

let entries: Entry[] = [];

function addEntry(name: string, entryType: string, startTime: number, end: number): Entry {
  const entry = { name: `${name}`, entryType, startTime, duration: end - startTime };
  entries.push(entry);
  return entry;
}

function timeOf(mark: unknown): number {
  if (typeof mark !== 'string') host.unsupported('the options of performance.measure');
  const entry = entries.findLast(({ name, entryType }) => name === mark && entryType === 'mark');
  if (!entry) throw domError('SyntaxError', `The mark '${mark}' does not exist.`);
  return entry.startTime;
}

function clearEntries(type: string, only?: string): void {
  entries = entries.filter(({ name, entryType }) => entryType !== type || name !== (only ?? name));
}

/** https://w3c.github.io/user-timing/ */
export class Performance {
  declare now: () => number;
  mark(name: string, options?: { startTime?: number }): Entry {
    const time = options?.startTime ?? host.now();
    return addEntry(name, 'mark', time, time);
  }
  measure(name: string, start?: string, end?: string): Entry {
    return addEntry(name, 'measure', start === undefined ? 0 : timeOf(start), end ? timeOf(end) : host.now());
  }
  getEntriesByName(name: string): Entry[] {
    return entries.filter((entry) => entry.name === name).sort((a, b) => a.startTime - b.startTime);
  }
  getEntriesByType(type: string): Entry[] {
    if (type !== 'mark' && type !== 'measure') host.unsupported(`performance entries of the type ${type}`);
    return entries.filter(({ entryType }) => entryType === type).sort((a, b) => a.startTime - b.startTime);
  }
  clearMarks(name?: string): void {
    clearEntries('mark', name);
  }
  clearMeasures(name?: string): void {
    clearEntries('measure', name);
  }
  get timeOrigin(): number {
    return timeOrigin;
  }
}
// The native itself, since busy-waits call it all the time.
Performance.prototype.now = host.now;

const USER_AGENTS: Record<string, string> = {
  chromium: 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36',
  firefox: 'Gecko/20100101 Firefox/153.0',
  webkit: 'AppleWebKit/605.1.15 (KHTML, like Gecko) Version/60.5 Safari/605.1.15',
};

export class Navigator {
  get userAgent(): string {
    return `Mozilla/5.0 (X11; Linux x86_64) ${USER_AGENTS[host.id]}`;
  }
  get language(): string {
    return 'en-US';
  }
  get onLine(): boolean {
    return true;
  }
}

export class Crypto {
  randomUUID(): string {
    const digit = (from: number, count: number) => (from + Math.floor(Math.random() * count)).toString(16);
    return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (mark) =>
      mark === 'x' ? digit(0, 16) : digit(8, 4),
    );
  }
}

let address: URL | undefined;

function pageAddress(): URL {
  address ??= new (urls().URL)(PAGE_URL);
  return address;
}

const session = { length: 1, state: null as unknown };

/** https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-history-interface */
export class History {
  get length(): number {
    return session.length;
  }
  get state(): unknown {
    return session.state;
  }
  pushState(state: unknown, title: unknown, url?: string): void {
    this.replaceState(state, title, url);
    session.length++;
  }
  replaceState(state: unknown, _title: unknown, url?: string): void {
    const { href, origin } = new (urls().URL)(url ?? pageAddress().href, pageAddress().href);
    if (origin !== pageAddress().origin) host.unsupported('a history entry for another origin');
    session.state = cloning().structuredClone(state);
    pageAddress().href = href;
  }
}
for (const name of ['back', 'forward', 'go', 'scrollRestoration']) {
  markUnsupported(History.prototype, name, `History.${name}`, name !== 'scrollRestoration');
}

/** Only the hash can change: anything else would leave the page. */
export function createLocation(): object {
  const url = pageAddress();
  const location = {
    toString: () => url.href,
    get hash() {
      return url.hash;
    },
    set hash(hash: string) {
      const oldURL = url.href;
      url.hash = hash;
      const fields = { oldURL, newURL: url.href };
      if (url.href === oldURL) return;
      Object.assign(session, { length: session.length + 1, state: null });
      host.queueDocumentTask('hashchange', () =>
        events().fire(globalThis, new eventTypes.HashChangeEvent('hashchange', fields)),
      );
    },
  };
  for (const part of ['href', 'origin', 'protocol', 'host', 'hostname', 'port', 'pathname', 'search'] as const) {
    Object.defineProperty(location, part, {
      enumerable: true,
      get: () => url[part],
      set: () => host.unsupported('navigation'),
    });
  }
  return location;
}
