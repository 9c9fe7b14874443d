import type { Readable, Writable } from 'node:stream';
import { load } from '../core/libraries.ts';
import { version } from '../core/version.ts';

const core = load('node-core');
const { Buffer } = load('node-buffer');
const { submit, optionsOf, pathOf } = load('node-fs');
const stream = core.streams();

type Done = (error?: Error | null) => void;
interface Options {
  encoding?: BufferEncoding;
  flags?: string;
  fd?: number;
  start?: number;
  end?: number;
  autoClose?: boolean;
}

/** A stream's file, which is closed only once the request under way is over. */
class StreamFile {
  readonly path: string;
  descriptor: number | null;
  private readonly owner: Readable | Writable;
  private readonly options: Options;
  private busy = false;
  private whenIdle: (() => void)[] = [];

  constructor(owner: Readable | Writable, file: unknown, options: Options) {
    this.owner = owner;
    this.options = options;
    this.descriptor = options.fd ?? null;
    this.path = this.descriptor === null ? pathOf(file) : '';
  }

  /** Streams since Node 15 call this on a tick and wait for it; older ones open at once and hold their requests. */
  open(done: Done = (error) => this.failOldStream(error)): void {
    if (this.descriptor !== null) return void done();
    this.busy = true;
    submit('open', [this.path, this.options.flags], this.path, (error, descriptor) => {
      this.busy = false;
      if (error) return done(error as Error);
      this.descriptor = descriptor as number;
      done();
      this.owner.emit('open', descriptor);
      this.resume();
      this.owner.emit('ready');
    });
  }

  private failOldStream(error?: Error | null): void {
    if (!error) return;
    this.owner.destroyed = true;
    this.owner.emit('error', error);
  }

  private resume(): void {
    for (const next of this.whenIdle.splice(0)) next();
  }

  request<Result>(
    name: 'read' | 'write',
    values: unknown[],
    done: (error: Error | null, result: Result) => void,
  ): void {
    if (this.busy) return void this.whenIdle.push(() => this.request(name, values, done));
    this.busy = true;
    submit(name, [this.descriptor, ...values], this.path, (error, result) => {
      this.busy = false;
      done(error as Error | null, result as Result);
      this.resume();
    });
  }

  close(failure: Error | null, done: Done): void {
    if (this.busy) return void this.whenIdle.push(() => this.close(failure, done));
    if (this.descriptor === null) return void done(failure);
    submit('close', [this.descriptor], this.path, (error) => {
      done((error as Error | null) ?? failure);
      if (version.hasOldStreams && !error) this.owner.emit('close');
    });
    this.descriptor = null;
  }
}

function settingsOf(given: unknown, defaults: object) {
  core.refuseOptions('a file stream', given, ['fs']);
  const options: Options = { ...defaults, ...(optionsOf(given) as Options) };
  const closesItself = options.autoClose !== false;
  return {
    ...options,
    closesItself,
    autoDestroy: closesItself && !version.hasOldStreams,
    emitClose: !version.hasOldStreams,
  };
}

const files = new WeakMap<object, StreamFile>();
const fileOf = (owner: object) => files.get(owner) as StreamFile;

function attach(owner: Readable | Writable, file: unknown, options: Options): void {
  files.set(owner, new StreamFile(owner, file, options));
  Object.defineProperties(owner, {
    path: { value: fileOf(owner).path, enumerable: true },
    fd: { get: () => fileOf(owner).descriptor },
    pending: { get: () => fileOf(owner).descriptor === null },
  });
  if (version.hasOldStreams) fileOf(owner).open();
}

export class ReadStream extends stream.Readable {
  bytesRead = 0;
  private readonly start: number | undefined;
  private readonly last: number;

  constructor(file: unknown, given: unknown) {
    const options = settingsOf(given, { flags: 'r', highWaterMark: 64 * 1024 });
    super(options);
    this.start = options.start;
    this.last = options.end ?? Number.POSITIVE_INFINITY;
    attach(this, file, options);
    if (version.hasOldStreams && options.closesItself) this.on('end', () => this.destroy());
  }

  override _construct(done: Done): void {
    fileOf(this).open(done);
  }

  override _read(size: number): void {
    const position = (this.start ?? 0) + this.bytesRead;
    const length = Math.min(size, this.last - position + 1);
    if (length <= 0) return void this.push(null);
    const buffer = Buffer.alloc(length);
    const values = [buffer, 0, length, this.start === undefined ? null : position];
    fileOf(this).request<{ bytesRead: number }>('read', values, (error, result) => {
      if (this.destroyed) return;
      if (error) return void this.destroy(error);
      this.bytesRead += result.bytesRead;
      this.push(result.bytesRead > 0 ? buffer.slice(0, result.bytesRead) : null);
    });
  }

  override _destroy(error: Error | null, done: Done): void {
    fileOf(this).close(error, done);
  }

  close(callback?: Done): void {
    if (callback) this.once('close', callback);
    this.destroy();
  }
}

export class WriteStream extends stream.Writable {
  bytesWritten = 0;
  private readonly start: number | undefined;
  private readonly closesItself: boolean;

  constructor(file: unknown, given: unknown) {
    const options = settingsOf(given, { flags: 'w' });
    super({ ...options, defaultEncoding: options.encoding });
    this.start = options.start;
    this.closesItself = options.closesItself;
    attach(this, file, options);
    if (version.hasOldStreams) {
      this._final = (done) => {
        if (this.closesItself) this.destroy();
        done();
      };
    }
  }

  override _construct(done: Done): void {
    fileOf(this).open(done);
  }

  override _write(chunk: Buffer, _encoding: string, done: Done): void {
    const position = this.start === undefined ? null : this.start + this.bytesWritten;
    fileOf(this).request('write', [chunk, 0, chunk.length, position], (error) => {
      if (!error) this.bytesWritten += chunk.length;
      done(error);
    });
  }

  override _writev(writes: { chunk: Buffer }[], done: Done): void {
    this._write(Buffer.concat(writes.map(({ chunk }) => chunk)), 'buffer', done);
  }

  override _destroy(error: Error | null, done: Done): void {
    fileOf(this).close(error, done);
  }

  close(callback?: Done): void {
    if (callback) this.once('close', callback);
    if (!this.closesItself) this.on('finish', () => this.destroy());
    this.end();
  }
}

core.fit('fs.ReadStream.prototype', ReadStream.prototype);
core.fit('fs.WriteStream.prototype', WriteStream.prototype);
