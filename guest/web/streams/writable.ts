/** https://streams.spec.whatwg.org/#ws-model */
import { host } from '../host.ts';
import {
  attempt,
  call,
  type Deferred,
  deferred,
  dialect,
  highWaterMarkOf,
  invalidState,
  Status,
  type Strategy,
} from './common.ts';

interface Writer {
  ready: Status;
  closed: Status;
}

/** A stream's inside, which its controller and its writer share. */
export class Sink {
  state: 'writable' | 'erroring' | 'errored' | 'closed' = 'writable';
  failure: unknown;
  writer?: Writer;
  readonly #highWaterMark: number;
  readonly #underlying: object;
  readonly #controller = new WritableStreamDefaultController(this);
  /** The first may be under way. */
  readonly #writes: (Deferred & { chunk: unknown })[] = [];
  #closing?: Deferred;
  #aborting?: Deferred & { reason: unknown; wasErroring: boolean };
  #isBusy = true;
  #isFull = false;

  constructor(underlying: object, strategy: Strategy) {
    this.#underlying = underlying;
    this.#highWaterMark = highWaterMarkOf('WritableStream', underlying, strategy);
    this.#measure();
    this.#wait(call(underlying, 'start', this.#controller), () => this.#advance());
  }

  get desiredSize(): number | null {
    if (this.state === 'closed') return 0;
    return this.state === 'writable' ? this.#highWaterMark - this.#writes.length : null;
  }

  #wait(work: Promise<unknown>, onDone: () => void, onFailure?: (error: unknown) => void): void {
    this.#isBusy = true;
    const done = () => {
      this.#isBusy = false;
      onDone();
    };
    work.then(done, (error) => {
      this.#isBusy = false;
      onFailure?.(error);
      if (this.state === 'writable') this.fail(error);
      else this.#finishErroring();
    });
  }

  #measure(): void {
    const isFull = this.#writes.length >= this.#highWaterMark;
    if (this.#closing || this.state !== 'writable' || isFull === this.#isFull) return;
    this.#isFull = isFull;
    if (isFull) this.writer?.ready.renew();
    else this.writer?.ready.resolve();
  }

  #advance(): void {
    const [write] = this.#writes;
    if (this.#isBusy) return;
    if (this.state === 'erroring') this.#finishErroring();
    else if (write) {
      this.#isBusy = true;
      const written = () => {
        this.#writes.shift()?.resolve();
        this.#measure();
        this.#advance();
      };
      const work = attempt(this.#underlying, 'write', write.chunk, this.#controller);
      this.#wait(work, written, (error) => this.#writes.shift()?.reject(error));
    } else if (this.#closing) {
      this.#isBusy = true;
      const failed = (error: unknown) => {
        this.#closing?.reject(error);
        this.#aborting?.reject(error);
        this.#aborting = undefined;
      };
      this.#wait(attempt(this.#underlying, 'close'), () => this.#finishClosing(), failed);
    }
  }

  #finishClosing(): void {
    this.#closing?.resolve();
    this.#aborting?.resolve();
    this.state = 'closed';
    this.writer?.closed.resolve();
  }

  fail(reason: unknown): void {
    if (this.state !== 'writable') return;
    this.state = 'erroring';
    this.failure = reason;
    this.writer?.ready.reject(reason);
    this.#advance();
  }

  #finishErroring(): void {
    const aborting = this.#aborting;
    this.state = 'errored';
    for (const write of this.#writes.splice(0)) write.reject(this.failure);
    const finish = (settle?: () => void) => {
      settle?.();
      this.#closing?.reject(this.failure);
      this.writer?.closed.reject(this.failure);
    };
    if (!aborting || aborting.wasErroring) finish(() => aborting?.reject(this.failure));
    else {
      attempt(this.#underlying, 'abort', aborting.reason).then(
        () => finish(aborting.resolve),
        (error) => finish(() => aborting.reject(error)),
      );
    }
  }

  write(chunk: unknown): Promise<void> {
    if (this.#closing && dialect.tripsOverLateWrites) host.unsupported('writing to a WritableStream after closing it');
    if (this.state !== 'errored' && (this.#closing || this.state === 'closed')) {
      const why = `Cannot write to a ${this.state === 'closed' ? 'CLOSED' : 'closing'} writable stream`;
      return Promise.reject(invalidState('WritableStream is closed', why));
    }
    if (this.state !== 'writable') return Promise.reject(this.failure);
    const write = { ...deferred(), chunk };
    this.#writes.push(write);
    this.#measure();
    this.#advance();
    return write.promise;
  }

  close(): Promise<void> {
    if (this.state === 'closed' || this.state === 'errored' || this.#closing) {
      const why = 'Cannot close a writable stream that has already been requested to be closed';
      return Promise.reject(
        invalidState('WritableStream is closed', `Failed to execute 'close' on 'WritableStreamDefaultWriter': ${why}`),
      );
    }
    this.#closing = deferred();
    if (this.state === 'writable') this.writer?.ready.resolve();
    this.#advance();
    return this.#closing.promise;
  }

  abort(reason: unknown): Promise<void> {
    if (this.state === 'closed' || this.state === 'errored') return Promise.resolve();
    this.#aborting ??= { ...deferred(), reason, wasErroring: this.state === 'erroring' };
    this.fail(reason);
    return this.#aborting.promise;
  }

  lock(): Writer {
    if (this.writer) {
      const why =
        "Failed to execute 'getWriter' on 'WritableStream': Cannot create writer when WritableStream is locked";
      throw invalidState('WritableStream is locked', why);
    }
    const { state, failure } = this;
    const writer = { ready: new Status(), closed: new Status() };
    if (state === 'erroring' || state === 'errored') writer.ready.reject(failure);
    else if (!this.#isFull || this.#closing) writer.ready.resolve();
    if (state === 'closed') writer.closed.resolve();
    if (state === 'errored') writer.closed.reject(failure);
    this.writer = writer;
    return writer;
  }
}

export class WritableStreamDefaultController {
  readonly #sink: Sink;

  constructor(sink: Sink) {
    this.#sink = sink;
  }
  error(reason: unknown): void {
    this.#sink.fail(reason);
  }
}

const released = (method: string, action: string) =>
  invalidState(
    'Writer is not bound to a WritableStream',
    `Failed to execute '${method}' on 'WritableStreamDefaultWriter': This writable stream writer has been released and cannot be ${action}`,
  );

export class WritableStreamDefaultWriter {
  #sink?: Sink;
  readonly #writer: Writer;

  constructor(sink: Sink) {
    this.#writer = sink.lock();
    this.#sink = sink;
  }

  get ready(): Promise<void> {
    return this.#writer.ready.promise;
  }
  get closed(): Promise<void> {
    return this.#writer.closed.promise;
  }
  get desiredSize(): number | null {
    if (!this.#sink) throw released('desiredSize', 'used to get the desiredSize');
    return this.#sink.desiredSize;
  }
  write(chunk: unknown): Promise<void> {
    return this.#sink?.write(chunk) ?? Promise.reject(released('write', 'written to'));
  }
  close(): Promise<void> {
    return this.#sink?.close() ?? Promise.reject(released('close', 'closed'));
  }
  abort(reason: unknown): Promise<void> {
    return this.#sink?.abort(reason) ?? Promise.reject(released('abort', 'aborted'));
  }
  releaseLock(): void {
    if (!this.#sink) return;
    const error = invalidState(
      'Writer has been released',
      "This writable stream writer has been released and cannot be used to monitor the stream's state",
    );
    this.#writer.ready.reject(error);
    this.#writer.closed.reject(error);
    this.#sink.writer = undefined;
    this.#sink = undefined;
  }
}

export let sinkOf: (stream: WritableStream) => Sink;

export class WritableStream {
  readonly #sink: Sink;

  static {
    sinkOf = (stream) => stream.#sink;
  }

  constructor(underlying: object = {}, strategy: Strategy = {}) {
    this.#sink = new Sink(underlying, strategy);
  }

  #refuse(method: string): Promise<never> {
    const why = `Failed to execute '${method}' on 'WritableStream': Cannot ${method} a locked stream`;
    return Promise.reject(invalidState('WritableStream is locked', why));
  }

  get locked(): boolean {
    return this.#sink.writer !== undefined;
  }
  getWriter(): WritableStreamDefaultWriter {
    return new WritableStreamDefaultWriter(this.#sink);
  }
  close(): Promise<void> {
    return this.locked ? this.#refuse('close') : this.#sink.close();
  }
  abort(reason: unknown): Promise<void> {
    return this.locked ? this.#refuse('abort') : this.#sink.abort(reason);
  }
}
