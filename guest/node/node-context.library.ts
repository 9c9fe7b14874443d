/** `async_hooks`. The loop gives each item the context in which it was made; a context is an index into `frames`. */
import { type Callback, host } from './core/host.ts';
import { load } from './core/libraries.ts';

const core = load('node-core');
const frames = [new Map<object, unknown>()];
const currentFrame = () => frames[host.context()];

function within(context: number, callback: Callback, self: unknown, values: unknown[]): unknown {
  const outer = host.context();
  host.enterContext(context);
  try {
    return host.callBack(callback, self, ...values);
  } finally {
    host.enterContext(outer);
  }
}

const frameWith = (storage: object, store: unknown) => frames.push(new Map(currentFrame()).set(storage, store)) - 1;

class AsyncResource {
  readonly #context = host.context();

  static bind(callback: Callback, _type?: string, self?: unknown): Callback {
    return new AsyncResource().bind(callback, self);
  }

  runInAsyncScope(callback: Callback, self?: unknown, ...values: unknown[]): unknown {
    return within(this.#context, callback, self, values);
  }
  bind(callback: Callback, self?: unknown): Callback {
    const context = this.#context;
    if (typeof callback !== 'function') core.rejectCallback(callback, 'fn');
    return function bound(this: unknown, ...values: unknown[]) {
      return within(context, callback, self ?? this, values);
    };
  }
  emitDestroy(): this {
    return this;
  }
}

class AsyncLocalStorage {
  readonly #options: { defaultValue?: unknown; name?: string };

  constructor(options = {}) {
    this.#options = host.major >= 24 ? options : {};
  }

  static bind(callback: Callback): Callback {
    return AsyncResource.bind(callback);
  }
  static snapshot(): Callback {
    return AsyncResource.bind((callback, ...values) => (callback as Callback)(...values));
  }

  get name(): string {
    return this.#options.name ?? '';
  }
  getStore(): unknown {
    return currentFrame()?.has(this) ? currentFrame()?.get(this) : this.#options.defaultValue;
  }
  run(store: unknown, callback: Callback, ...values: unknown[]): unknown {
    return within(frameWith(this, store), callback, null, values);
  }
  exit(callback: Callback, ...values: unknown[]): unknown {
    return this.run(undefined, callback, ...values);
  }
  enterWith(store: unknown): void {
    // Before, the store stayed on the running resource, and so reached an interval's next turn.
    if (host.major < 24) host.unsupported('AsyncLocalStorage.enterWith before Node 24');
    host.enterContext(frameWith(this, store));
  }
}
core.fit('async_hooks.AsyncResource.prototype', AsyncResource.prototype);
core.fit('async_hooks.AsyncLocalStorage.prototype', AsyncLocalStorage.prototype);

export const asyncHooks = core.fit('async_hooks', { AsyncLocalStorage, AsyncResource });
