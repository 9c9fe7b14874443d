import { type Callback, host } from '../core/host.ts';
import { load } from '../core/libraries.ts';
import type { Socket } from '../net/socket.ts';

const core = load('node-core');
const { Buffer, toBuffer } = load('node-buffer');

export type HeaderValue = string | number | string[];

/** What a client's request and a server's response share: headers, and a body that is framed onto a socket. */
export abstract class OutgoingMessage extends core.streams().Stream {
  socket: Socket | null = null;
  writable = true;
  finished = false;
  writableFinished = false;
  destroyed = false;
  closed = false;
  errored: Error | undefined;
  readonly writableObjectMode = false;
  sendDate = false;
  shouldKeepAlive = true;
  /** The connection ends after this message. */
  _last = false;
  protected hasBody = true;
  /** Whether a body of unknown length is sent in chunks. */
  protected chunksByDefault = true;
  protected keepAliveHint = '';
  readonly #headers = new Map<string, [string, HeaderValue]>();
  #head: string | undefined;
  #chunked = false;
  /** Written before there was a socket. The head goes first. */
  #unsent: [Buffer, Callback | undefined][] = [];
  #headIsQueued = false;

  protected abstract firstLine(): string;

  get connection(): Socket | null {
    return this.socket;
  }

  get headersSent(): boolean {
    return this.#head !== undefined;
  }

  get writableEnded(): boolean {
    return this.finished;
  }

  get writableNeedDrain(): boolean {
    return !this.destroyed && !this.finished && Boolean(this.socket?.writableNeedDrain);
  }

  get writableLength(): number {
    return this.#unsent.reduce((sum, [bytes]) => sum + bytes.length, this.socket?.writableLength ?? 0);
  }

  get writableHighWaterMark(): number {
    return this.socket?.writableHighWaterMark ?? core.streams().getDefaultHighWaterMark(false);
  }

  protected requireUnsent(action: string): void {
    if (!this.headersSent) return;
    throw core.codedError('ERR_HTTP_HEADERS_SENT', `Cannot ${action} headers after they are sent to the client`);
  }

  setHeader(name: string, value: HeaderValue): this {
    this.requireUnsent('set');
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name)) {
      throw core.codedError('ERR_INVALID_HTTP_TOKEN', `Header name must be a valid HTTP token ["${name}"]`, TypeError);
    }
    if (value === undefined) {
      throw core.codedError(
        'ERR_HTTP_INVALID_HEADER_VALUE',
        `Invalid value "undefined" for header "${name}"`,
        TypeError,
      );
    }
    if (/[^\t\x20-\x7e\x80-\xff]/.test(String(value))) {
      throw core.codedError('ERR_INVALID_CHAR', `Invalid character in header content ["${name}"]`, TypeError);
    }
    this.#headers.set(name.toLowerCase(), [name, value]);
    return this;
  }

  appendHeader(name: string, value: HeaderValue): this {
    const known = this.getHeader(name);
    return this.setHeader(name, known === undefined ? value : [known, value].flat().map(String));
  }

  getHeader(name: string): HeaderValue | undefined {
    return this.#headers.get(name.toLowerCase())?.[1];
  }

  hasHeader(name: string): boolean {
    return this.#headers.has(name.toLowerCase());
  }

  removeHeader(name: string): void {
    this.requireUnsent('remove');
    this.#headers.delete(name.toLowerCase());
  }

  getHeaderNames(): string[] {
    return [...this.#headers.keys()];
  }

  getHeaders(): object {
    return Object.assign(
      Object.create(null),
      ...this.getHeaderNames().map((name) => ({ [name]: this.getHeader(name) })),
    );
  }

  /** Fixes the head. `length` is the body's, if all of it is known. */
  protected storeHead(length?: number): void {
    const lines = [this.firstLine()];
    for (const [name, value] of this.#headers.values()) {
      lines.push(...(Array.isArray(value) ? value : [value]).map((text) => `${name}: ${text}`));
    }
    if (this.sendDate && !this.hasHeader('date')) lines.push(`Date: ${new Date().toUTCString()}`);
    if (this.hasHeader('connection')) this.shouldKeepAlive = !/close/i.test(String(this.getHeader('connection')));
    else lines.push(this.shouldKeepAlive ? `Connection: keep-alive${this.keepAliveHint}` : 'Connection: close');
    this._last = !this.shouldKeepAlive;

    this.#chunked = /chunked/i.test(String(this.getHeader('transfer-encoding')));
    if (!this.#chunked && !this.hasHeader('content-length') && this.hasBody && this.chunksByDefault) {
      this.#chunked = length === undefined;
      lines.push(this.#chunked ? 'Transfer-Encoding: chunked' : `Content-Length: ${length}`);
    }
    this.#head = `${lines.join('\r\n')}\r\n\r\n`;
  }

  #send(parts: (Buffer | string)[], callback?: Callback): boolean {
    const all = this.#headIsQueued ? parts : [this.#head ?? '', ...parts];
    this.#headIsQueued = true;
    const bytes = Buffer.concat(all.map((part) => toBuffer(part, 'chunk', 'latin1')));
    if (this.socket?.destroyed) return false;
    if (this.socket) return this.socket.write(bytes, callback);
    this.#unsent.push([bytes, callback]);
    return true;
  }

  #frame(bytes: Buffer): (Buffer | string)[] {
    if (!this.hasBody || bytes.length === 0) return [];
    return this.#chunked ? [`${bytes.length.toString(16)}\r\n`, bytes, '\r\n'] : [bytes];
  }

  _attach(socket: Socket): void {
    this.socket = socket;
    socket.cork();
    for (const [bytes, callback] of this.#unsent.splice(0)) socket.write(bytes, callback);
    socket.uncork();
  }

  flushHeaders(): void {
    if (!this.headersSent) this.storeHead();
    this.#send([]);
  }

  #failLateWrite(callback?: Callback): void {
    const error = core.codedError('ERR_STREAM_WRITE_AFTER_END', 'write after end');
    const reportLateWrite = () => {
      callback?.(error);
      if (!this.closed) this.emit('error', error);
    };
    host.nextTick(reportLateWrite);
  }

  write(chunk: unknown, ...rest: unknown[]): boolean {
    const { encoding, callback } = restOf(rest);
    const bytes = toBuffer(chunk, 'chunk', encoding);
    if (this.finished) this.#failLateWrite(callback);
    if (this.finished) return false;
    if (!this.headersSent) this.storeHead();
    const { socket } = this;
    // What is written in one go leaves in one packet.
    if (socket && !socket._writableState.corked) {
      socket.cork();
      const uncork = () => socket.uncork();
      host.nextTick(uncork);
    }
    return this.#send(this.#frame(bytes), callback);
  }

  end(...values: unknown[]): this {
    const chunk = typeof values[0] === 'function' ? undefined : values.shift();
    const { encoding, callback } = restOf(values);
    const bytes = toBuffer(chunk || '', 'chunk', encoding);
    if (this.finished && bytes.length > 0) this.#failLateWrite(callback);
    if (this.finished) return this;
    if (!this.headersSent) this.storeHead(bytes.length);
    if (callback) this.once('finish', callback);
    this.#send([...this.#frame(bytes), this.#chunked && this.hasBody ? '0\r\n\r\n' : ''], (error) => {
      if (error) return;
      this.writableFinished = true;
      this.emit('finish');
    });
    this.socket?.uncork();
    this.finished = true;
    return this;
  }

  _emitClose(): void {
    if (this.closed) return;
    this.closed = true;
    this.destroyed = true;
    this.emit('close');
  }

  destroy(error?: Error): this {
    this.destroyed = true;
    this.errored = error;
    this.socket?.destroy(error);
    return this;
  }

  setTimeout(milliseconds: number, callback?: () => void): this {
    if (callback) this.on('timeout', callback);
    if (this.socket) this.socket.setTimeout(milliseconds);
    else this.once('socket', (socket) => socket.setTimeout(milliseconds));
    return this;
  }
}
core.fit('http.OutgoingMessage.prototype', OutgoingMessage.prototype);

function restOf(values: unknown[]): { encoding?: string; callback?: Callback } {
  return {
    encoding: values.find((value) => typeof value === 'string'),
    callback: values.find((value): value is Callback => typeof value === 'function'),
  };
}
