import type { AbortSignal } from './abort.ts';
import { whenAborted } from './abort-steps.ts';
import { DOMException } from './dom-exception.ts';
import { cancel, Event, type EventState, stateOf } from './event.ts';
import { type Callback, host } from './host.ts';
import { wordingOf } from './wording.ts';

/** What dispatch needs of a listener. */
export interface Listener {
  removed: boolean;
  run(state: EventState): void;
}

interface Registration extends Listener {
  remove(): void;
}

interface Options {
  capture?: boolean;
  once?: boolean;
  passive?: boolean;
  signal?: AbortSignal;
}

/** What happens after an event that nothing cancelled, or that something did. */
export type Activation = (canceled: boolean) => void;

/** What a document adds to dispatch. */
export const tree = {
  parentOf: (_target: object, _type: string): object | null => null,
  activate: (_state: EventState): Activation | undefined => undefined,
  checkListener: (_target: object, _type: string): void => {},
  currentEvent: undefined as Event | undefined,
};

/** By target, then by phase and type, then by callback. */
const registrations = new WeakMap<object, Map<string, Map<unknown, Registration>>>();

const keyOf = (type: string, capture: boolean) => `${capture ? 'c' : 'b'}${type}`;

function listenersOf(target: object, type: string, capture: boolean): Map<unknown, Registration> | undefined {
  return registrations.get(target)?.get(keyOf(type, capture));
}

export function hasListener(target: object, type: string): boolean {
  return [true, false].some((capture) => listenersOf(target, type, capture)?.size);
}

/** `identity` tells duplicates apart; `call` gets the event. */
function register(target: object, type: string, identity: unknown, options: Options, call: (event: Event) => void) {
  tree.checkListener(target, type);
  const key = keyOf(type, Boolean(options.capture));
  const byType = registrations.get(target) ?? new Map<string, Map<unknown, Registration>>();
  const listeners = byType.get(key) ?? new Map<unknown, Registration>();
  if (listeners.has(identity)) return undefined;
  const registration: Registration = {
    removed: false,
    remove() {
      if (!registration.removed) listeners.delete(identity);
      registration.removed = true;
    },
    run(state) {
      if (options.once) registration.remove();
      const outer = tree.currentEvent;
      tree.currentEvent = state.event;
      state.inPassiveListener = Boolean(options.passive);
      try {
        call(state.event);
      } finally {
        state.inPassiveListener = false;
        tree.currentEvent = outer;
      }
    },
  };
  registrations.set(target, byType.set(key, listeners.set(identity, registration)));
  return registration;
}

/** https://dom.spec.whatwg.org/#concept-event-dispatch. False if the event was cancelled. */
function dispatch(target: object, state: EventState, shownTarget = target): boolean {
  const path: object[] = [];
  for (let next: object | null = target; next; next = tree.parentOf(next, state.type)) path.push(next);
  Object.assign(state, { target: shownTarget, path });
  const activation = tree.activate(state);
  host.dispatch(state, path, (holder, capture) => [...(listenersOf(holder, state.type, capture)?.values() ?? [])]);
  Object.assign(state, { path: [], phase: 0, currentTarget: null, stopped: false, stoppedAtOnce: false });
  activation?.(state.canceled);
  return !state.canceled;
}

/** Dispatches an event of the host's own. */
export function fire(target: object, event: Event | string, shownTarget = target): boolean {
  const state = stateOf(typeof event === 'string' ? new Event(event) : event);
  state.trusted = true;
  return dispatch(target, state, shownTarget);
}

const flatten = (options: Options | boolean | null | undefined): Options =>
  typeof options === 'object' && options ? options : { capture: Boolean(options) };

/** https://dom.spec.whatwg.org/#interface-eventtarget. Its methods serve any object, and the window when unbound. */
export class EventTarget {
  addEventListener(type: string, callback: Callback | { handleEvent: Callback } | null, options?: Options | boolean) {
    const target = this ?? globalThis;
    const { capture, once, passive, signal } = flatten(options);
    if (signal === null) throw new TypeError("Failed to convert the signal to 'AbortSignal'.");
    if (callback === null || callback === undefined || signal?.aborted) return;
    if (Object(callback) !== callback) throw new TypeError(wordingOf('notAListener'));
    const registration = register(target, `${type}`, callback, { capture, once, passive }, (event) =>
      typeof callback === 'function'
        ? host.callBack(callback, target, event)
        : host.callBack(callback.handleEvent, callback, event),
    );
    if (!registration) return;
    const item = host.showListener?.(`${type}`, callback) ?? 0;
    const { remove } = registration;
    registration.remove = () => {
      remove();
      host.cancel(item);
    };
    if (signal) whenAborted(signal, registration.remove);
  }

  removeEventListener(type: string, callback: unknown, options?: Options | boolean): void {
    listenersOf(this ?? globalThis, `${type}`, Boolean(flatten(options).capture))
      ?.get(callback)
      ?.remove();
  }

  dispatchEvent(event: Event): boolean {
    if (!(event instanceof Event))
      throw new TypeError("Failed to execute 'dispatchEvent': parameter 1 is not of type 'Event'.");
    const state = stateOf(event);
    if (state.path.length > 0 || !state.initialized) {
      throw new DOMException('The event is already being dispatched, or is not initialized.', 'InvalidStateError');
    }
    state.trusted = false;
    return dispatch(this ?? globalThis, state);
  }
}

interface Handler {
  value: Callback;
  item: number;
  registration?: Registration;
}

const handlers = new WeakMap<object, Map<string, Handler>>();

/** https://html.spec.whatwg.org/multipage/webappapis.html#the-event-handler-processing-algorithm */
function runHandler(target: object, handler: Handler, event: Event): void {
  const state = stateOf(event);
  const { message, filename, lineno, colno, error } = state.fields;
  const isErrorHandler = target === globalThis && state.type === 'error' && 'lineno' in state.fields;
  const values = isErrorHandler ? [message, filename, lineno, colno, error] : [event];
  if (host.callBack(handler.value, target, ...values) === isErrorHandler) cancel(state);
}

/** A handler keeps the place among the listeners that its first assignment got. */
export function setHandler(target: object, type: string, value: unknown): void {
  const byType = handlers.get(target) ?? new Map<string, Handler>();
  const known = byType.get(type);
  if (known) host.cancel(known.item);
  if (typeof value !== 'function') {
    known?.registration?.remove();
    byType.delete(type);
    return;
  }
  const handler = Object.assign(known ?? {}, { value, item: host.showListener?.(type, value) ?? 0 }) as Handler;
  handler.registration ??= register(target, type, handler, {}, (event) => runHandler(target, handler, event));
  handlers.set(target, byType.set(type, handler));
}

/** Defines `onclick` and its like. `afterSet` is for those with a side effect. */
export function defineHandlers<T extends object>(holder: T, types: string[], afterSet?: (target: T) => void): void {
  for (const type of types) {
    Object.defineProperty(holder, `on${type}`, {
      configurable: true,
      get(this: T | undefined) {
        return handlers.get(this ?? holder)?.get(type)?.value ?? null;
      },
      set(this: T | undefined, value: unknown) {
        setHandler(this ?? holder, type, value);
        afterSet?.(this ?? holder);
      },
    });
  }
}
