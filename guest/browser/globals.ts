import { events } from '../web/libraries.ts';
import { markMissing, publish, realMembers } from '../web/surface.ts';
import { eventTypes } from './event-types.ts';
import { domLibrary, host } from './host.ts';
import { MessageChannel, MessagePort, ORIGIN, postMessage } from './messaging.ts';
import { Crypto, createLocation, History, Navigator, Performance } from './platform.ts';
import { Scheduler, TaskController, TaskPriorityChangeEvent, TaskSignal } from './scheduler.ts';
import { createStorage, Storage } from './storage.ts';
import surface from './surface.json' with { type: 'json' };
import { XMLHttpRequest } from './xhr.ts';

const { EventTarget, defineHandlers, tree } = events();

class Window extends EventTarget {}

const classes = {
  ...eventTypes,
  ...{ Window, Crypto, History, Navigator, Performance, Storage, MessageChannel, MessagePort, XMLHttpRequest },
  ...{ Scheduler, TaskController, TaskPriorityChangeEvent, TaskSignal },
};
publish(surface, classes);
Reflect.deleteProperty(globalThis, Symbol.toStringTag);
// Behind the object that asks the host about missing globals.
Object.setPrototypeOf(Object.getPrototypeOf(globalThis), Window.prototype);

let location: object | undefined;

export function pageLocation(): object {
  if (!location) {
    location = createLocation();
    markMissing(location, 'location', surface.location);
  }
  return location;
}

const values: Record<string, unknown> = {
  ...classes,
  ...{ parent: globalThis, opener: null, frameElement: null },
  ...{ length: 0, closed: false, origin: ORIGIN, isSecureContext: true },
  postMessage,
  reportError: host.reportError,
  performance: new Performance(),
  navigator: new Navigator(),
  history: new History(),
  crypto: new Crypto(),
  scheduler: new Scheduler(),
  localStorage: createStorage(),
  sessionStorage: createStorage(),
};

const DOM_GLOBAL =
  /^(Image|Option|Node(List|Filter)?|Element|Text|Comment|CharacterData|Document(Fragment)?|DOMTokenList|HTML\w+|SVG(SVG)?Element|(WebKit)?MutationObserver|MutationRecord|ResizeObserver(Entry)?|DOMParser)$/;

const realGlobals = realMembers(surface.window);

function define(name: string, value: unknown): void {
  Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
}

/** Assigning to it changes nothing. */
function defineFixed(name: string, value: unknown): void {
  Object.defineProperty(globalThis, name, { value, writable: false, configurable: true });
}

/** The snippet may still take the name for a variable of its own. */
function defineGetter(name: string, get: () => unknown, set = (value: unknown) => define(name, value)): void {
  Object.defineProperty(globalThis, name, { get, set, configurable: true });
}

/** Stands in for a real function or class: it can be tested for, and any other use ends the run. */
function unsupportedFunction(name: string): unknown {
  const stop = () => host.unsupported(name);
  return new Proxy(function unsupported() {}, {
    apply: stop,
    construct: stop,
    get: (_, key) => (key === Symbol.hasInstance ? () => false : stop()),
  });
}

/** Elements are also globals, by their ids. The document sets this once it exists. */
export const namedElements = { find: (_id: string): unknown => undefined };

/** Defines a global that the snippet has just asked for, if this browser has it. */
export function defineGlobal(name: string): void {
  const isFunction = realGlobals.includes(` ${name}() `);
  if (!isFunction && !realGlobals.includes(` ${name} `)) {
    if (namedElements.find(name)) defineGetter(name, () => namedElements.find(name));
  } else if (name === 'top') defineFixed(name, globalThis);
  else if (name === 'document') defineFixed(name, domLibrary().domGlobal(name));
  else if (Object.hasOwn(values, name)) define(name, values[name]);
  else if (name === 'event') defineGetter(name, () => tree.currentEvent);
  else if (name === 'location') defineGetter(name, pageLocation, () => host.unsupported('navigation'));
  else if (name.startsWith('on')) defineHandlers(globalThis, [name.slice(2)]);
  else if (DOM_GLOBAL.test(name) && domLibrary().domGlobal(name)) define(name, domLibrary().domGlobal(name));
  else if (isFunction) define(name, unsupportedFunction(name));
  else defineGetter(name, () => host.unsupported(name));
}
