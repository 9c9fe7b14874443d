// The window's everyday objects. None of them schedules anything, but for `location.hash`.
import { PAGE_URL } from '../web/host.ts';
import { events, urls } from '../web/libraries.ts';
import { eventTypes } from './event-types.ts';
import { host } from './host.ts';

const timeOrigin = Math.round(Date.now() - host.now());

export class Performance {
  declare now: () => number;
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

/** Only the hash can change: anything else would leave the page. */
export function createLocation(): object {
  const url = new (urls().URL)(PAGE_URL);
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
