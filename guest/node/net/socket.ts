import type { SystemCode } from '../core/errors.ts';
import { type Callback, host, type Task } from '../core/host.ts';
import { load } from '../core/libraries.ts';
import { version } from '../core/version.ts';
import { findAddress, isLoopback } from './dns.ts';
import { type Address, Connection, End, freePort, listeners } from './tcp.ts';

const core = load('node-core');
const { Buffer } = load('node-buffer');
const { hasOldStreams } = version;

type Done = (error?: Error | null) => void;
export interface Target {
  port?: number | string;
  host?: string;
  path?: string;
  timeout?: number;
  allowHalfOpen?: boolean;
}

/** The arguments of `connect` and `listen`. */
export function targetOf(values: unknown[]): [Target, Callback | undefined] {
  const [first, second] = values;
  const last = values[values.length - 1];
  const callback = typeof last === 'function' ? (last as Callback) : undefined;
  if (typeof first === 'object' && first !== null) {
    core.refuseOptions('net', first, ['signal', 'lookup', 'onread', 'fd', 'localPort']);
    return [first, callback];
  }
  if (typeof first === 'string' && Number.isNaN(Number(first))) return [{ path: first }, callback];
  const port = typeof first === 'function' ? undefined : (first as number);
  return [{ port, host: typeof second === 'string' ? second : undefined }, callback];
}

export function portOf(given: unknown): number {
  const port = Number(given ?? 0);
  if (Number.isInteger(port) && port >= 0 && port < 2 ** 16) return port;
  const message = `Port should be >= 0 and < 65536. Received ${core.describeReceived(given)}.`;
  throw core.codedError('ERR_SOCKET_BAD_PORT', message, RangeError);
}

const failure = (code: SystemCode, syscall: string) => core.systemError(code, syscall, () => `${syscall} ${code}`);

export class Socket extends core.streams().Duplex {
  declare _readableState: { endEmitted: boolean };
  declare _writableState: { ending: boolean; finished: boolean; corked: number };
  connecting = false;
  bytesRead = 0;
  bytesWritten = 0;
  timeout: number | undefined;
  remoteAddress: string | undefined;
  remoteFamily: string | undefined;
  remotePort: Address | undefined;
  localAddress: string | undefined;
  localPort: Address | undefined;
  server: { _release(): void } | null = null;
  /** Takes what arrives in place of the stream, as an HTTP server's parser does. */
  _consumer: { callback(): unknown; onData(bytes: Buffer): void } | undefined;
  #connection: Connection | undefined;
  #timer: NodeJS.Timeout | undefined;
  #refed = true;
  #resets = false;

  constructor({ allowHalfOpen = false } = {}) {
    super({ allowHalfOpen: allowHalfOpen || hasOldStreams, emitClose: false, autoDestroy: !hasOldStreams });
    this.allowHalfOpen = allowHalfOpen;
    this.on('end', () => {
      if (!hasOldStreams) return;
      if (!this.allowHalfOpen && this.writable) this.end();
      if (!this.writable && this.writableLength === 0) this.destroy();
    });
  }

  _open(end: End, address: string): Connection {
    const reader = {
      callbackFor: (event: string) => (event === 'data' && this._consumer?.callback()) || this.listeners(event).pop(),
      onData: (bytes: Buffer) => {
        this.#timer?.refresh();
        this.bytesRead += bytes.length;
        if (this._consumer) this._consumer.onData(bytes);
        else if (!this.push(bytes)) this.#connection?.setReading(false);
      },
      onEnd: (fault: SystemCode | undefined) => {
        if (fault) return void this.destroy(failure(fault, 'read'));
        this.push(null);
        this.read(0);
      },
    };
    Object.assign(this, {
      remoteAddress: address,
      localAddress: address,
      remotePort: end.peer?.port,
      localPort: end.port,
    });
    this.remoteFamily = address.includes(':') ? 'IPv6' : 'IPv4';
    this.#connection = new Connection(end, reader, String(this.server ? end.port : (end.peer?.port ?? '')));
    this.#connection.refed = this.#refed;
    return this.#connection;
  }

  _followWith(task: Task): void {
    this.#connection?.followWith(task);
  }

  connect(...values: unknown[]): this {
    const [{ port, host: name = 'localhost', path }, callback] = targetOf(values);
    if (this.destroyed || this.#connection) host.unsupported('connecting a socket a second time');
    if (!isLoopback(name)) host.unsupported(`a socket to another machine (${name})`);
    if (callback) this.once('connect', callback);
    this.connecting = true;
    if (path) this.#dial(path, path, { address: path });
    else {
      const number = portOf(port);
      findAddress(name, undefined, (address) => {
        if (address !== name) this.emit('lookup', null, address, 4, name);
        if (this.connecting) this.#dial(number, `${address}:${number}`, { address, port: number });
      });
    }
    return this;
  }

  #dial(target: Address, shown: string, details: { address: string; port?: number }): void {
    const end = new End(freePort());
    const listener = listeners.get(target);
    listener?.connect(end);
    this._open(end, details.address).awaitConnect(() => {
      this.connecting = false;
      const code = typeof target === 'string' ? 'ENOENT' : 'ECONNREFUSED';
      if (!listener)
        return void this.destroy(core.systemError(code, 'connect', () => `connect ${code} ${shown}`, details));
      this.#timer?.refresh();
      this.emit('connect');
      this.emit('ready');
      if (!this.isPaused()) this.read(0);
    });
  }

  override _read(size: number): void {
    if (this.connecting || !this.#connection) this.once('connect', () => this._read(size));
    else this.#connection.setReading(true);
  }

  override _write(chunk: Buffer, encoding: BufferEncoding, done: Done): void {
    if (this.connecting) return void this.once('connect', () => this._write(chunk, encoding, done));
    if (!this.#connection) return void done(core.codedError('ERR_SOCKET_CLOSED', 'Socket is closed'));
    this.#timer?.refresh();
    const fault = this.#connection.send(chunk);
    if (!fault) this.bytesWritten += chunk.length;
    if (fault && hasOldStreams) this.destroy(failure(fault, 'write'));
    else done(fault && failure(fault, 'write'));
  }

  override _writev(writes: { chunk: Buffer }[], done: Done): void {
    this._write(Buffer.concat(writes.map(({ chunk }) => chunk)), 'utf8', done);
  }

  override write(chunk: unknown, ...rest: unknown[]): boolean {
    if (this.allowHalfOpen || !this._readableState.endEmitted || !this._writableState.ending)
      return Reflect.apply(super.write, this, [chunk, ...rest]);
    const error = core.codedError('EPIPE', 'This socket has been ended by the other party');
    const callback = rest.find((value) => typeof value === 'function');
    if (callback) host.nextTick(callback as Callback, error);
    this.destroy(error);
    return false;
  }

  override _final(done: Done): void {
    if (hasOldStreams ? this.pending : this.connecting) return void this.once('connect', () => this._final(done));
    if (!this.#connection) return void done();
    this.#connection.shutdown(() => {
      done();
      if (hasOldStreams && !this.readable) this.destroy();
    });
  }

  override _destroy(error: Error | null, done: Done): void {
    // Node makes the handle before it looks the name up.
    const connection = this.#connection ?? (this.connecting ? this._open(new End(0), '') : undefined);
    this.connecting = false;
    this.#connection = undefined;
    if (hasOldStreams) Object.assign(this, { readable: false, writable: false });
    host.clearTimeout(this.#timer);
    const emitClose = () => void this.emit('close', Boolean(error));
    connection?.destroy(this.#resets, this.listeners('close').pop(), emitClose);
    done(error);
    if (!connection && !hasOldStreams) host.nextTick(emitClose);
    this.server?._release();
  }

  destroySoon(): void {
    if (this.writable) this.end();
    if (this._writableState.finished) this.destroy();
    else this.once('finish', () => this.destroy());
  }

  resetAndDestroy(): this {
    this.#resets = true;
    return this.destroy();
  }

  setTimeout(milliseconds: number, callback?: () => void): this {
    if (this.destroyed) return this;
    this.timeout = milliseconds;
    host.clearTimeout(this.#timer);
    this.#timer = undefined;
    if (milliseconds > 0) {
      this.#timer = host
        .setTimer(() => this.emit('timeout'), milliseconds, { kind: 'socket-timeout', callback })
        .unref();
    }
    if (callback) this[milliseconds > 0 ? 'once' : 'removeListener']('timeout', callback);
    return this;
  }

  #setRef(refed: boolean): this {
    this.#refed = refed;
    this.#connection?.setRef(refed);
    return this;
  }

  ref(): this {
    return this.#setRef(true);
  }

  unref(): this {
    return this.#setRef(false);
  }

  setNoDelay(): this {
    return this;
  }

  setKeepAlive(): this {
    return this;
  }

  address(): object {
    return this.#connection ? { address: this.localAddress, family: this.remoteFamily, port: this.localPort } : {};
  }

  get pending(): boolean {
    return !this.#connection || this.connecting;
  }

  get readyState(): string {
    if (this.connecting) return 'opening';
    return this.readable ? (this.writable ? 'open' : 'readOnly') : this.writable ? 'writeOnly' : 'closed';
  }
}
core.fit('net.Socket.prototype', Socket.prototype);
