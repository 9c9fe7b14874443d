// The window, without its document. The exports that fire events are called by engine/hosts/browser.
import { PAGE_URL } from '../web/host.ts';
import { events } from '../web/libraries.ts';
import { wordingOf } from '../web/wording.ts';
import { eventTypes } from './event-types.ts';
import { domLibrary, host } from './host.ts';

export { defineGlobal, namedElements, pageLocation } from './globals.ts';
export { eventTypes };

const { Event, fire, hasListener } = events();

/** The document sets this once it exists. Until then, only the window can have listeners. */
export const page: { document?: object } = {};

export function throwNotAFunction(api: string): never {
  throw new TypeError(wordingOf('notAFunction', api));
}

/** True if a listener cancelled it. */
export function fireError(error: unknown, text: string, lineno: number, colno: number): boolean {
  const isError = error instanceof Error;
  const lead = { chromium: 'Uncaught ', firefox: isError ? '' : 'uncaught exception: ' }[host.id] ?? '';
  const message = lead + (Object(error).constructor === Object ? '[object Object]' : text);
  const fields = { cancelable: true, message, filename: PAGE_URL, lineno, colno, error };
  return !fire(globalThis, new eventTypes.ErrorEvent('error', fields));
}

export function fireResizeLoopError(): void {
  const message = 'ResizeObserver loop completed with undelivered notifications.';
  fire(globalThis, new eventTypes.ErrorEvent('error', { cancelable: host.id !== 'firefox', message, error: null }));
}

/** True if a listener cancelled it. */
export function fireRejection(type: string, promise: unknown, reason: unknown): boolean {
  const fields = { cancelable: type === 'unhandledrejection', promise, reason };
  return !fire(globalThis, new eventTypes.PromiseRejectionEvent(type, fields));
}

export function listensToLoading(): boolean {
  const types = ['readystatechange', 'DOMContentLoaded', 'load', 'pageshow'];
  return [globalThis, page.document].some((target) => target && types.some((type) => hasListener(target, type)));
}

export function fireReadyStateChange(): void {
  if (page.document) fire(page.document, 'readystatechange');
}

export function fireContentLoaded(): void {
  fire(domLibrary().pageDocument, new Event('DOMContentLoaded', { bubbles: true }));
}

export function fireLoad(): void {
  fire(globalThis, 'load', page.document);
  fire(globalThis, new eventTypes.PageTransitionEvent('pageshow'), page.document);
}

/** https://w3c.github.io/requestidlecallback/#the-idledeadline-interface */
export function idleDeadline(end: number, didTimeout: boolean): object {
  return {
    [Symbol.toStringTag]: 'IdleDeadline',
    didTimeout,
    timeRemaining: () => Math.min(50, Math.max(0, Math.floor((end - host.now()) * 10) / 10)),
  };
}
