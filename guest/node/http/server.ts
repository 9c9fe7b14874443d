import STATUS_CODES from 'builtin-status-codes';
import type { HeaderInfo } from 'http-parser-js';
import { type Callback, host } from '../core/host.ts';
import { load } from '../core/libraries.ts';
import { version } from '../core/version.ts';
import type { Socket } from '../net/socket.ts';
import { createParser, feed, IncomingMessage, type Part } from './incoming.ts';
import { type HeaderValue, OutgoingMessage } from './outgoing.ts';

const core = load('node-core');

export class ServerResponse extends OutgoingMessage {
  readonly req: IncomingMessage;
  statusCode = 200;
  statusMessage: string | undefined = undefined;
  override sendDate = true;

  constructor(request: IncomingMessage, keepsAlive: boolean, keepAliveTimeout: number) {
    super();
    this.req = request;
    this.chunksByDefault = request.httpVersion !== '1.0';
    this.shouldKeepAlive = keepsAlive && this.chunksByDefault;
    if (host.major >= 14 && keepAliveTimeout) {
      this.keepAliveHint = `\r\nKeep-Alive: timeout=${Math.floor(keepAliveTimeout / 1000)}`;
    }
  }

  protected firstLine(): string {
    const { statusCode } = this;
    if (!(statusCode >= 100 && statusCode <= 999)) {
      throw core.codedError('ERR_HTTP_INVALID_STATUS_CODE', `Invalid status code: ${statusCode}`, RangeError);
    }
    this.hasBody = this.req.method !== 'HEAD' && statusCode !== 204 && statusCode !== 304;
    this.statusMessage ??= STATUS_CODES[statusCode] ?? 'unknown';
    return `HTTP/1.1 ${statusCode} ${this.statusMessage}`;
  }

  writeHead(statusCode: number, ...rest: unknown[]): this {
    this.requireUnsent('write');
    this.statusCode = statusCode;
    if (typeof rest[0] === 'string') this.statusMessage = rest.shift() as string;
    if (Array.isArray(rest[0])) host.unsupported('headers given as an array');
    for (const [name, value] of Object.entries<HeaderValue>(Object(rest[0]))) this.setHeader(name, value);
    this.storeHead();
    return this;
  }
}

/** One connection of a server: it parses requests, and gives the socket to their responses in turn. */
class Session {
  private readonly server: Server;
  readonly socket: Socket;
  readonly responses: ServerResponse[] = [];
  private readonly parse = createParser('REQUEST');
  private request: IncomingMessage | undefined;

  constructor(server: Server, socket: Socket) {
    this.server = server;
    this.socket = socket;
    socket._consumer = {
      callback: () => server.listeners('request')[0],
      onData: (bytes) => this.receive(this.parse(bytes)),
    };
    if (server.timeout) socket.setTimeout(server.timeout);
    socket.on('timeout', () => {
      const heard = [this.responses[0], server].filter((emitter) => emitter?.emit('timeout', socket));
      if (heard.length === 0) socket.destroy();
    });
    socket.on('error', (error) => server.emit('clientError', error, socket));
    socket.on('end', () => socket.end());
    socket.on('drain', () => this.responses[0]?.emit('drain'));
    socket.on('close', () => {
      for (const response of this.responses) response.req._abort();
      this.responses[0]?._emitClose();
    });
    socket.resume();
  }

  get isIdle(): boolean {
    return this.request?.complete === true && this.responses.every((response) => response.finished);
  }

  /** Node's parser drains after each piece of a body, but not after the head or the end. */
  private receive(parts: Part[]): void {
    for (let part = parts.shift(); part; part = parts.shift()) {
      if ('head' in part) this.begin(part.head);
      else if ('error' in part) return void this.reject(part.error);
      else feed(this.request, part);
      if (!('body' in part) || parts.length === 0) continue;
      return void this.socket._followWith({ kind: 'socket-event', detail: 'data', run: () => this.receive(parts) });
    }
  }

  private reject(error: Error): void {
    if (this.server.emit('clientError', error, this.socket)) return;
    this.socket.write('HTTP/1.1 400 Bad Request\r\nConnection: close\r\n\r\n');
    this.socket.destroy();
  }

  private begin(head: HeaderInfo): void {
    const { server, socket } = this;
    if (socket.timeout !== undefined) socket.setTimeout(server.timeout);
    this.request = new IncomingMessage(socket, head);
    if (this.request.headers.expect) host.unsupported('the Expect header');
    const response = new ServerResponse(this.request, head.shouldKeepAlive, server.keepAliveTimeout);
    if (this.responses.push(response) === 1) response._attach(socket);
    response.on('finish', () => this.finish(response));
    server.emit('request', this.request, response);
  }

  private finish(response: ServerResponse): void {
    const { socket, responses } = this;
    responses.shift();
    if (!response.req._consuming && !response.req._readableState.resumeScheduled) response.req._dump();
    response.socket = null;
    const emitClose = () => response._emitClose();
    if (!version.hasOldStreams) host.nextTick(emitClose);
    if (response._last) socket.destroySoon();
    else if (responses[0]) responses[0]._attach(socket);
    else if (this.server.keepAliveTimeout)
      socket.setTimeout(this.server.keepAliveTimeout + (host.major >= 20 ? 1000 : 0));
  }
}

export class Server extends load('node-net').Server {
  timeout = 0;
  keepAliveTimeout = 5000;
  readonly #sessions = new Set<Session>();

  constructor(...values: unknown[]) {
    super({ allowHalfOpen: true });
    core.refuseOptions('http.createServer', values[0], ['IncomingMessage', 'ServerResponse', 'requestTimeout']);
    this.keepAliveTimeout = Object(values[0]).keepAliveTimeout ?? this.keepAliveTimeout;
    const listener = values.find((value) => typeof value === 'function');
    if (listener) this.on('request', listener as Callback);
    const serve = (socket: Socket) => {
      const session = new Session(this, socket);
      this.#sessions.add(session);
      socket.on('close', () => this.#sessions.delete(session));
    };
    this.on('connection', serve);
  }

  override close(callback?: Callback): this {
    if (version.keepsConnectionsAlive) this.closeIdleConnections();
    return super.close(callback);
  }

  closeIdleConnections(): void {
    for (const session of this.#sessions) if (session.isIdle) session.socket.destroy();
  }

  closeAllConnections(): void {
    for (const session of this.#sessions) session.socket.destroy();
  }

  setTimeout(milliseconds: number, callback?: Callback): this {
    this.timeout = milliseconds;
    return callback ? this.on('timeout', callback) : this;
  }
}
core.fit('http.Server.prototype', Server.prototype);
core.fit('http.ServerResponse.prototype', ServerResponse.prototype);
