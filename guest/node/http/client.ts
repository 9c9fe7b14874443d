import { type Callback, host } from '../core/host.ts';
import { load } from '../core/libraries.ts';
import { version } from '../core/version.ts';
import type { Socket } from '../net/socket.ts';
import { connectionReset, createParser, feed, IncomingMessage, type Part } from './incoming.ts';
import { type HeaderValue, OutgoingMessage } from './outgoing.ts';
import { connectOutside } from './outside.ts';
import { isForOwnServer } from './own-server.ts';

const core = load('node-core');
const { net } = load('node-net');

export interface RequestOptions {
  protocol: string;
  host?: string;
  hostname?: string;
  port?: number | string;
  socketPath?: string;
  path?: string;
  method?: string;
  headers?: Record<string, HeaderValue>;
  agent?: Agent | false;
  timeout?: number;
  signal?: AbortSignal;
}

interface Origin {
  free: Socket[];
  waiting: ClientRequest[];
  open: Set<Socket>;
}

/** Opens connections, and keeps them for reuse if it is told to. */
export class Agent extends load('node-events').EventEmitter {
  keepAlive: boolean;
  maxSockets: number;
  readonly #origins = new Map<string, Origin>();

  constructor({ keepAlive = false, maxSockets = Number.POSITIVE_INFINITY } = {}) {
    super();
    this.keepAlive = keepAlive;
    this.maxSockets = maxSockets;
  }

  _add(request: ClientRequest): void {
    const origin = this.#origins.get(request._origin) ?? { free: [], waiting: [], open: new Set() };
    this.#origins.set(request._origin, origin);
    origin.free = origin.free.filter((socket) => !socket.destroyed);
    const reused = origin.free.pop();
    request.reusedSocket = reused !== undefined;
    if (reused) return void request._use(reused.ref());
    if (origin.open.size >= this.maxSockets) return void origin.waiting.push(request);

    const socket = request._connect();
    origin.open.add(socket);
    socket.on('error', () => {});
    socket.on('free', () => {
      const next = origin.waiting.shift();
      if (next) next._use(socket);
      else if (this.keepAlive) origin.free.push(socket.unref());
      else socket.destroy();
    });
    socket.on('close', () => {
      origin.open.delete(socket);
      for (const next of origin.waiting.splice(0, 1)) this._add(next);
    });
    request._use(socket);
  }

  destroy(): void {
    for (const { open } of this.#origins.values()) for (const socket of open) socket.destroy();
  }
}
core.fit('http.Agent.prototype', Agent.prototype);

export const globalAgent = new Agent({ keepAlive: version.keepsConnectionsAlive });

export class ClientRequest extends OutgoingMessage {
  readonly method: string;
  readonly path: string;
  readonly host: string;
  readonly _origin: string;
  res: IncomingMessage | undefined;
  aborted = false;
  reusedSocket = false;
  readonly #options: RequestOptions;
  readonly #port: number;
  readonly #context = host.context();
  #failed = false;
  #error: Error | undefined;

  constructor(options: RequestOptions, callback?: Callback) {
    super();
    core.refuseOptions('http.request', options, ['auth', 'createConnection', 'lookup']);
    const { protocol, signal, timeout, headers = {} } = options;
    const usualPort = protocol === 'https:' ? 443 : 80;
    this.#options = options;
    this.#port = Number(options.port || usualPort);
    this.host = options.hostname || options.host || 'localhost';
    this.method = (options.method ?? 'GET').toUpperCase();
    this.path = options.path || '/';
    const authority = this.#port === usualPort ? this.host : `${this.host}:${this.#port}`;
    this._origin = `${protocol}//${options.socketPath ?? authority}`;
    this.chunksByDefault = !/^(GET|HEAD|DELETE|OPTIONS|TRACE)$/.test(this.method);
    for (const [name, value] of Object.entries(headers)) this.setHeader(name, value);
    if (!this.hasHeader('host')) this.setHeader('Host', authority);
    if (callback) this.once('response', callback);
    if (timeout) this.setTimeout(timeout);

    const agent = options.agent === false ? new Agent() : (options.agent ?? globalAgent);
    this.shouldKeepAlive = agent.keepAlive || Number.isFinite(agent.maxSockets);
    agent._add(this);
    const abort = () => this.destroy(new core.AbortError(signal));
    if (signal?.aborted) abort();
    else signal?.addEventListener('abort', abort);
  }

  protected firstLine(): string {
    return `${this.method} ${this.path} HTTP/1.1`;
  }

  _connect(): Socket {
    const { socketPath } = this.#options;
    if (socketPath) return net.connect(socketPath);
    if (isForOwnServer(this._origin + this.path)) return net.connect(this.#port, this.host);
    return connectOutside(this._origin, this.listeners('response')[0]);
  }

  _use(socket: Socket): void {
    const assignSocket = () => {
      const parse = createParser('RESPONSE', this.method === 'HEAD');
      const listeners: Record<string, Callback> = {
        data: (bytes) => {
          // The socket may have been opened for another request.
          host.enterContext(this.#context);
          this.#receive(socket, parse(bytes as Buffer), detach);
        },
        end: () => {
          if (!this.res) this.#fail(connectionReset('socket hang up'));
          this.#receive(socket, parse(), detach);
          socket.destroy();
        },
        error: (error) => this.#fail(error as Error),
        close: () => this.#closeWithSocket(),
        drain: () => this.emit('drain'),
        timeout: () => this.emit('timeout'),
      };
      const detach = () => {
        for (const [event, listener] of Object.entries(listeners)) socket.removeListener(event, listener);
      };
      for (const [event, listener] of Object.entries(listeners)) socket.on(event, listener);
      if (this.destroyed) return void socket.destroy(this.#error);
      this.emit('socket', socket);
      this._attach(socket);
    };
    host.nextTick(assignSocket);
  }

  #fail(error: Error): void {
    if (this.#failed) return;
    this.#failed = true;
    this.emit('error', error);
  }

  #closeWithSocket(): void {
    if (!this.res) this.#fail(connectionReset('socket hang up'));
    else if (!this.res.complete) this.res._abort();
    this._emitClose();
  }

  #receive(socket: Socket, parts: Part[], detach: () => void): void {
    for (const part of parts) {
      if ('error' in part) socket.destroy(part.error);
      if (!('head' in part)) {
        feed(this.res, part);
        continue;
      }
      this.res = new IncomingMessage(socket, part.head);
      this.shouldKeepAlive &&= part.head.shouldKeepAlive;
      const freeSocket = () => {
        this._emitClose();
        socket.emit('free');
      };
      this.res.on('end', () => {
        if (!this.shouldKeepAlive) return socket.writable && socket.destroySoon();
        detach();
        socket.setTimeout(0);
        return host.nextTick(freeSocket);
      });
      if (this.aborted || !this.emit('response', this.res)) this.res._dump();
    }
  }

  override destroy(error?: Error): this {
    if (this.destroyed) return this;
    this.#error = error;
    this.res?._dump();
    return super.destroy(error);
  }

  abort(): void {
    const emitAbort = () => this.emit('abort');
    if (!this.aborted) host.nextTick(emitAbort);
    this.aborted = true;
    this.destroy();
  }

  setNoDelay(): void {}

  setSocketKeepAlive(): void {}
}
core.fit('http.ClientRequest.prototype', ClientRequest.prototype);
