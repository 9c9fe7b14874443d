import { host } from './host.ts';

export type Fields = Record<string, unknown>;

/** What dispatch reads and writes. */
export interface EventState {
  event: Event;
  type: string;
  bubbles: boolean;
  cancelable: boolean;
  composed: boolean;
  trusted: boolean;
  time: number;
  initialized: boolean;
  /** Empty unless it is being dispatched. */
  path: object[];
  phase: number;
  target: object | null;
  currentTarget: object | null;
  stopped: boolean;
  stoppedAtOnce: boolean;
  canceled: boolean;
  inPassiveListener: boolean;
  /** Those of its subclass. */
  fields: Fields;
}

/** Throws a TypeError for anything but an event. */
export let stateOf: (event: Event) => EventState;

/** https://dom.spec.whatwg.org/#interface-event */
export class Event {
  readonly #state: EventState;
  declare readonly defaultPrevented: boolean;

  static {
    stateOf = (event) => event.#state;
    for (const [value, name] of ['NONE', 'CAPTURING_PHASE', 'AT_TARGET', 'BUBBLING_PHASE'].entries()) {
      for (const holder of [Event, Event.prototype]) Object.defineProperty(holder, name, { value, enumerable: true });
    }
  }

  constructor(...values: [type?: string, init?: Fields | null]) {
    if (values.length === 0) throw new TypeError("Failed to construct 'Event': 1 argument required.");
    const [type, init] = values;
    this.#state = {
      event: this,
      type: `${type}`,
      bubbles: Boolean(init?.bubbles),
      cancelable: Boolean(init?.cancelable),
      composed: Boolean(init?.composed),
      trusted: false,
      time: host.now(),
      initialized: true,
      path: [],
      phase: 0,
      target: null,
      currentTarget: null,
      stopped: false,
      stoppedAtOnce: false,
      canceled: false,
      inPassiveListener: false,
      fields: {},
    };
    Object.defineProperty(this, 'isTrusted', isTrusted);
  }

  composedPath(): object[] {
    return [...this.#state.path];
  }
  preventDefault(): void {
    cancel(this.#state);
  }
  stopPropagation(): void {
    this.#state.stopped = true;
  }
  stopImmediatePropagation(): void {
    this.#state.stopped = this.#state.stoppedAtOnce = true;
  }

  initEvent(...values: [string?, boolean?, boolean?]): void {
    if (values.length === 0) throw new TypeError("Failed to execute 'initEvent' on 'Event': 1 argument required.");
    if (this.#state.path.length > 0) return;
    const [type, bubbles, cancelable] = values;
    const flags = { trusted: false, stopped: false, stoppedAtOnce: false, canceled: false, target: null };
    Object.assign(this.#state, flags, {
      initialized: true,
      type: `${type}`,
      bubbles: !!bubbles,
      cancelable: !!cancelable,
    });
  }
}

const isTrusted = {
  enumerable: true,
  get(this: Event) {
    return stateOf(this).trusted;
  },
};

function defineGetter(
  type: typeof Event,
  name: string,
  read: (state: EventState) => unknown,
  write?: (state: EventState, value: unknown) => unknown,
): void {
  Object.defineProperty(type.prototype, name, {
    configurable: true,
    get(this: Event) {
      return read(stateOf(this));
    },
    set:
      write &&
      function (this: Event, value) {
        write(stateOf(this), value);
      },
  });
}

// A console lists them in this order.
for (const key of ['type', 'target', 'currentTarget'] as const) defineGetter(Event, key, (state) => state[key]);
defineGetter(Event, 'eventPhase', (state) => state.phase);
for (const key of ['bubbles', 'cancelable'] as const) defineGetter(Event, key, (state) => state[key]);
defineGetter(Event, 'defaultPrevented', (state) => state.canceled);
defineGetter(Event, 'composed', (state) => state.composed);
defineGetter(Event, 'timeStamp', (state) => state.time);
defineGetter(Event, 'srcElement', (state) => state.target);
defineGetter(
  Event,
  'returnValue',
  (state) => !state.canceled,
  (state, value) => value || cancel(state),
);
defineGetter(
  Event,
  'cancelBubble',
  (state) => state.stopped,
  (state, value) => value && Object.assign(state, { stopped: true }),
);

export function cancel(state: EventState): void {
  if (state.cancelable && !state.inPassiveListener) state.canceled = true;
}

/** A subclass whose only additions are these fields, each read from the constructor's options. */
export function extendEvent(Base: typeof Event, defaults: Fields): typeof Event {
  const entries = Object.entries(defaults);
  class Extended extends Base {
    constructor(...values: ConstructorParameters<typeof Event>) {
      super(...values);
      const { fields } = stateOf(this);
      for (const [name, fallback] of entries) {
        const given = values[1]?.[name];
        fields[name] = given === undefined ? fallback : given;
      }
    }
  }
  for (const [name] of entries) defineGetter(Extended, name, (state) => state.fields[name]);
  return Extended;
}

export const CustomEvent = extendEvent(Event, { detail: null });
Object.assign(CustomEvent.prototype, {
  initCustomEvent(this: Event, ...values: [string?, boolean?, boolean?, unknown?]) {
    this.initEvent(...(values.slice(0, 3) as [string?]));
    if (stateOf(this).path.length === 0) stateOf(this).fields.detail = values[3] ?? null;
  },
});

export const MessageEvent = extendEvent(Event, { data: null, origin: '', lastEventId: '', source: null, ports: [] });
