import { host } from './host.ts';

type Chunk = IteratorResult<Uint8Array, undefined>;

/** Starts reading all of a body, as one chunk. */
export type ReadAll = () => Promise<Chunk>;

const END: Chunk = { value: undefined, done: true };

function fulfilled<T>(value: T): Promise<T> {
  const [promise, resolve] = host.defer<T>();
  resolve(value);
  return promise;
}

export class ReadableStreamDefaultReader {
  declare read: () => Promise<Chunk>;
  declare releaseLock: () => void;
}

/** Only as much of https://streams.spec.whatwg.org/#rs-class as reading a body takes. */
export class ReadableStream {
  readonly #readAll: ReadAll;
  #isRead = false;
  #locked = false;

  constructor(readAll: ReadAll) {
    this.#readAll = readAll;
  }

  get locked(): boolean {
    return this.#locked;
  }
  [Symbol.asyncIterator](): never {
    return host.unsupported('iterating the stream of a body');
  }
  getReader(options?: { mode?: string }): ReadableStreamDefaultReader {
    if (options?.mode) host.unsupported('a BYOB reader');
    if (this.#locked) throw new TypeError('The stream is locked to a reader.');
    this.#locked = true;
    const methods = {
      read: () => {
        const isFirst = !this.#isRead;
        this.#isRead = true;
        return isFirst ? this.#readAll() : fulfilled(END);
      },
      releaseLock: () => {
        this.#locked = false;
      },
    };
    return Object.assign(new ReadableStreamDefaultReader(), methods);
  }
}
