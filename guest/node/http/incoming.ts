import { type HeaderInfo, HTTPParser } from 'http-parser-js';
import { host } from '../core/host.ts';
import { load } from '../core/libraries.ts';
import { version } from '../core/version.ts';
import type { Socket } from '../net/socket.ts';

const core = load('node-core');

export const connectionReset = (message: string) => Object.assign(new Error(message), { code: 'ECONNRESET' });

export class IncomingMessage extends core.streams().Readable {
  readonly socket: Socket;
  readonly httpVersion: string;
  readonly httpVersionMajor: number;
  readonly httpVersionMinor: number;
  readonly rawHeaders: string[];
  readonly headers: Record<string, string | string[]> = {};
  readonly trailers = {};
  readonly url: string;
  readonly method: string | null;
  readonly statusCode: number | null;
  readonly statusMessage: string | null;
  declare _readableState: { readingMore: boolean; resumeScheduled: boolean };
  complete = false;
  aborted = false;
  _consuming = false;
  _dumped = false;

  constructor(socket: Socket, head: HeaderInfo) {
    super();
    this.socket = socket;
    this.httpVersionMajor = head.versionMajor;
    this.httpVersionMinor = head.versionMinor;
    this.httpVersion = `${head.versionMajor}.${head.versionMinor}`;
    this.rawHeaders = head.headers;
    this.url = head.url ?? '';
    this.method = HTTPParser.methods[head.method] ?? null;
    this.statusCode = head.statusCode ?? null;
    this.statusMessage = head.statusMessage ?? null;
    for (let index = 0; index < head.headers.length; index += 2) {
      const [name, value] = [String(head.headers[index]).toLowerCase(), String(head.headers[index + 1])];
      const known = Object.getOwnPropertyDescriptor(this.headers, name)?.value;
      if (name === 'set-cookie') this.headers[name] = [...(known ?? []), value];
      else this.headers[name] = known === undefined ? value : `${known}${name === 'cookie' ? ';' : ','} ${value}`;
    }
    // Nothing is read ahead until something asks.
    this._readableState.readingMore = true;
  }

  get connection(): Socket {
    return this.socket;
  }

  override _read(): void {
    if (!this._consuming) this._readableState.readingMore = false;
    this._consuming = true;
  }

  /** Throws the rest of the body away. */
  _dump(): void {
    if (this._dumped) return;
    this._dumped = true;
    this.removeAllListeners('data');
    this.resume();
  }

  /** The connection has closed too early. */
  _abort(): void {
    if (!version.hasOldStreams) return void this.destroy(connectionReset('aborted'));
    this.aborted = true;
    this.emit('aborted');
    this.emit('close');
  }

  override _destroy(error: Error | null, done: (error?: Error | null) => void): void {
    if (!this.readableEnded || !this.complete) {
      this.aborted = true;
      this.emit('aborted');
      this.socket.destroy(error ?? undefined);
    }
    const reportError = () => done(this.listenerCount('error') > 0 ? error : null);
    if (host.major >= 26 && !error && !this.aborted) done();
    else host.nextTick(reportError);
  }

  setTimeout(milliseconds: number, callback?: () => void): this {
    if (callback) this.on('timeout', callback);
    this.socket.setTimeout(milliseconds);
    return this;
  }
}
core.fit('http.IncomingMessage.prototype', IncomingMessage.prototype);

export type Part = { head: HeaderInfo } | { body: Buffer } | { complete: true } | { error: Error };

/** Returns a function that turns the next bytes, or with none the end of them, into the parts of messages. */
export function createParser(type: 'REQUEST' | 'RESPONSE', skipsBody = false): (bytes?: Buffer) => Part[] {
  const parser = new HTTPParser(type);
  const parts: Part[] = [];
  parser[HTTPParser.kOnHeadersComplete] = (head: HeaderInfo) => {
    if (head.upgrade) host.unsupported('upgrading an HTTP connection');
    parts.push({ head });
    return Number(skipsBody || head.statusCode === 204 || head.statusCode === 304);
  };
  parser[HTTPParser.kOnBody] = (bytes, start, length) => void parts.push({ body: bytes.slice(start, start + length) });
  parser[HTTPParser.kOnMessageComplete] = () => void parts.push({ complete: true });
  return (bytes) => {
    const result = bytes ? parser.execute(bytes) : parser.finish();
    if (bytes && result instanceof Error) parts.push({ error: result });
    return parts.splice(0);
  };
}

/** Hands a part of the body to its message. */
export function feed(message: IncomingMessage | undefined, part: Part): void {
  if (!message) return;
  if ('body' in part && !message._dumped) message.push(part.body);
  if (!('complete' in part)) return;
  message.complete = true;
  message.push(null);
}
