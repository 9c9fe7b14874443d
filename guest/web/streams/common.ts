/** What readable and writable streams share, and where the runtimes take different numbers of ticks. */
import { host, isNode } from '../host.ts';

const major = isNode ? Number(host.id.slice('node'.length)) : 0;

export const dialect = {
  /** A promise that this callback returns is wrapped in another, which takes two more ticks. */
  wraps: (name: string) => major >= 20 && (major < 26 || (name !== 'pull' && name !== 'write')),
  /** Later calls of an async iterator do not wait for its `return`. */
  forgetsReturn: major === 18,
  /** A write after `close` may fail an assertion of Node's. */
  tripsOverLateWrites: major >= 20,
  /** An async iterator hands out a queued chunk with no read request. */
  iteratesDirectly: major >= 26,
};

export interface Deferred<T = void> {
  promise: Promise<T>;
  resolve(value: T): void;
  reject(reason: unknown): void;
}

export function deferred<T = void>(): Deferred<T> {
  const [promise, resolve, reject] = host.defer<T>();
  return { promise, resolve, reject };
}

/** A promise such as `closed`, which nobody has to handle, and which is replaced if it has to change once settled. */
export class Status {
  promise: Promise<void>;
  #pending?: Deferred;

  constructor() {
    this.promise = this.renew();
  }
  renew(): Promise<void> {
    this.#pending = deferred();
    this.promise = this.#pending.promise;
    return this.promise;
  }
  resolve(): void {
    this.#pending?.resolve();
    this.#pending = undefined;
  }
  reject(reason: unknown): void {
    if (!this.#pending) this.renew();
    this.promise.catch(() => {});
    this.#pending?.reject(reason);
    this.#pending = undefined;
  }
}

/** Calls a method of the snippet's source or sink, if it has that one. */
export function call(owner: object, name: string, ...values: unknown[]): Promise<unknown> {
  const callback = Reflect.get(owner, name);
  const result = callback && host.callBack(callback, owner, ...values);
  return dialect.wraps(name) ? new Promise((resolve) => resolve(result)) : Promise.resolve(result);
}

/** The same, with an error as a rejection. */
export function attempt(owner: object, name: string, ...values: unknown[]): Promise<unknown> {
  try {
    return call(owner, name, ...values);
  } catch (error) {
    return Promise.reject(error);
  }
}

/** Node's words, and Chromium's. */
export const invalidState = (inNode: string, inChromium: string) =>
  isNode
    ? Object.assign(new TypeError(`Invalid state: ${inNode}`), { code: 'ERR_INVALID_STATE' })
    : new TypeError(inChromium);

export interface Strategy {
  highWaterMark?: number;
  size?: unknown;
}

/** Checks what a stream is made with, and gives its high-water mark. */
export function highWaterMarkOf(api: string, underlying: { type?: unknown }, { highWaterMark = 1, size }: Strategy) {
  if (!isNode && host.id !== 'chromium') host.unsupported(api);
  if (underlying.type !== undefined) host.unsupported(`a ${api} of bytes`);
  if (size !== undefined) host.unsupported(`the size of chunks in a ${api}`);
  return Number(highWaterMark);
}
