/** https://streams.spec.whatwg.org/#rs-model */
import { host } from '../host.ts';
import { attempt, call, deferred, highWaterMarkOf, invalidState, Status, type Strategy } from './common.ts';
import { iterate } from './iterate.ts';

export interface ReadRequest {
  resolve(result: IteratorResult<unknown>): void;
  reject(reason: unknown): void;
}

const released = (what: string) =>
  invalidState(what, "This readable stream reader has been released and cannot be used to monitor the stream's state");

/** A stream's inside, which its controller and its reader share. */
export class Source {
  state: 'readable' | 'closed' | 'errored' = 'readable';
  failure: unknown;
  queue: unknown[] = [];
  isClosing = false;
  /** The reader's, while there is one. */
  closed?: Status;
  readonly highWaterMark: number;
  readonly #underlying: object;
  readonly #controller = new ReadableStreamDefaultController(this);
  #requests: ReadRequest[] = [];
  #isBusy = true;
  #pullsAgain = true;

  constructor(underlying: object, strategy: Strategy) {
    this.#underlying = underlying;
    this.highWaterMark = highWaterMarkOf('ReadableStream', underlying, strategy);
    this.#wait(call(underlying, 'start', this.#controller));
  }

  get isOpen(): boolean {
    return this.state === 'readable' && !this.isClosing;
  }

  #wait(work: Promise<unknown>): void {
    const resume = () => {
      this.#isBusy = false;
      if (this.#pullsAgain) this.#pull();
    };
    work.then(resume, (error) => this.fail(error));
  }

  #pull(): void {
    const isWanted = this.isOpen && (this.#requests.length > 0 || this.queue.length < this.highWaterMark);
    this.#pullsAgain = this.#isBusy && (this.#pullsAgain || isWanted);
    if (this.#isBusy || !isWanted) return;
    this.#isBusy = true;
    this.#wait(attempt(this.#underlying, 'pull', this.#controller));
  }

  enqueue(value: unknown): void {
    const request = this.#requests.shift();
    if (request) request.resolve({ value, done: false });
    else this.queue.push(value);
    this.#pull();
  }

  close(): void {
    this.state = 'closed';
    this.closed?.resolve();
    for (const request of this.#requests.splice(0)) request.resolve({ value: undefined, done: true });
  }

  fail(reason: unknown): void {
    if (this.state !== 'readable') return;
    Object.assign(this, { state: 'errored', failure: reason, queue: [] });
    this.closed?.reject(reason);
    for (const request of this.#requests.splice(0)) request.reject(reason);
  }

  cancel(reason: unknown): Promise<void> {
    if (this.state !== 'readable') return this.state === 'closed' ? Promise.resolve() : Promise.reject(this.failure);
    this.close();
    this.queue = [];
    return attempt(this.#underlying, 'cancel', reason).then(() => {});
  }

  read(request: ReadRequest): void {
    if (this.state === 'closed') request.resolve({ value: undefined, done: true });
    else if (this.state === 'errored') request.reject(this.failure);
    else if (this.queue.length === 0) {
      this.#requests.push(request);
      this.#pull();
    } else {
      const value = this.queue.shift();
      if (this.isClosing && this.queue.length === 0) this.close();
      else this.#pull();
      request.resolve({ value, done: false });
    }
  }

  lock(method: string): Status {
    if (this.closed) {
      const why =
        'ReadableStreamDefaultReader constructor can only accept readable streams that are not yet locked to a reader';
      throw invalidState('ReadableStream is locked', `Failed to execute '${method}' on 'ReadableStream': ${why}`);
    }
    this.closed = new Status();
    if (this.state === 'closed') this.closed.resolve();
    if (this.state === 'errored') this.closed.reject(this.failure);
    return this.closed;
  }

  release(): void {
    this.closed?.reject(released('Reader released'));
    this.closed = undefined;
    const error = invalidState('Releasing reader', 'Releasing Default reader');
    for (const request of this.#requests.splice(0)) request.reject(error);
  }
}

export class ReadableStreamDefaultController {
  readonly #source: Source;

  constructor(source: Source) {
    this.#source = source;
  }

  #requireOpen(method: string, action: string): void {
    const { isOpen, state } = this.#source;
    if (isOpen) return;
    const ended = method === 'close' ? 'has already been' : 'is closed or has been';
    const subject =
      state === 'errored' ? 'an errored readable stream' : `a readable stream that ${ended} requested to be closed`;
    throw invalidState(
      'Controller is already closed',
      `Failed to execute '${method}' on 'ReadableStreamDefaultController': Cannot ${action} ${subject}`,
    );
  }

  get desiredSize(): number | null {
    const { state, highWaterMark, queue } = this.#source;
    return { readable: highWaterMark - queue.length, closed: 0, errored: null }[state];
  }
  enqueue(chunk: unknown): void {
    this.#requireOpen('enqueue', 'enqueue a chunk into');
    this.#source.enqueue(chunk);
  }
  close(): void {
    this.#requireOpen('close', 'close');
    this.#source.isClosing = true;
    if (this.#source.queue.length === 0) this.#source.close();
  }
  error(reason: unknown): void {
    this.#source.fail(reason);
  }
}

export class ReadableStreamDefaultReader {
  #source?: Source;
  readonly #closed: Status;

  constructor(source: Source) {
    this.#closed = source.lock('getReader');
    this.#source = source;
  }

  #refuse(method: string, action: string): Promise<never> {
    const why = `This readable stream reader has been released and cannot be used to ${action} its previous owner stream`;
    return Promise.reject(
      invalidState(
        'The reader is not attached to a stream',
        `Failed to execute '${method}' on 'ReadableStreamDefaultReader': ${why}`,
      ),
    );
  }

  get closed(): Promise<void> {
    return this.#closed.promise;
  }
  read(): Promise<IteratorResult<unknown>> {
    if (!this.#source) return this.#refuse('read', 'read from');
    const request = deferred<IteratorResult<unknown>>();
    this.#source.read(request);
    return request.promise;
  }
  cancel(reason: unknown): Promise<void> {
    return this.#source?.cancel(reason) ?? this.#refuse('cancel', 'cancel');
  }
  releaseLock(): void {
    this.#source?.release();
    this.#source = undefined;
  }
}

export let sourceOf: (stream: ReadableStream) => Source;

export class ReadableStream {
  readonly #source: Source;

  static {
    sourceOf = (stream) => stream.#source;
  }

  constructor(underlying: object = {}, strategy: Strategy = {}) {
    this.#source = new Source(underlying, strategy);
  }

  get locked(): boolean {
    return this.#source.closed !== undefined;
  }
  getReader(options?: { mode?: string }): ReadableStreamDefaultReader {
    if (options?.mode) host.unsupported('a BYOB reader');
    return new ReadableStreamDefaultReader(this.#source);
  }
  cancel(reason: unknown): Promise<void> {
    if (!this.locked) return this.#source.cancel(reason);
    return Promise.reject(
      invalidState(
        'ReadableStream is locked',
        "Failed to execute 'cancel' on 'ReadableStream': Cannot cancel a locked stream",
      ),
    );
  }
  values(options?: { preventCancel?: boolean }): AsyncIterableIterator<unknown> {
    return iterate(this.#source, Boolean(options?.preventCancel));
  }
  [Symbol.asyncIterator](): AsyncIterableIterator<unknown> {
    return this.values();
  }
}
