import { type Callback, host } from '../core/host.ts';
import { load } from '../core/libraries.ts';
import { findAddress, isIP, isIPv4, isIPv6 } from './dns.ts';
import { portOf, Socket, targetOf } from './socket.ts';
import { type Address, type End, freePort, Listener, listeners } from './tcp.ts';

export { dns } from './dns.ts';
export { End, listeners } from './tcp.ts';
export { Socket };

const core = load('node-core');
const { EventEmitter } = load('node-events');

export class Server extends EventEmitter {
  maxConnections: number | undefined;
  readonly #options: { allowHalfOpen?: boolean; pauseOnConnect?: boolean };
  #listener: Listener | undefined;
  #host = '::';
  #connections = 0;
  #refed = true;

  constructor(...values: unknown[]) {
    super();
    this.#options = typeof values[0] === 'object' ? { ...values[0] } : {};
    const listener = values.find((value) => typeof value === 'function');
    if (listener) this.on('connection', listener as Callback);
  }

  listen(...values: unknown[]): this {
    const [{ port, host: name, path }, callback] = targetOf(values);
    if (this.#listener) {
      throw core.codedError(
        'ERR_SERVER_ALREADY_LISTEN',
        'Listen method has been called more than once without closing.',
      );
    }
    if (callback) this.once('listening', callback);
    const address = path ?? portOf(port);
    if (name) findAddress(name, callback, (found) => this.#bind(address, found));
    else this.#bind(address, '::');
    return this;
  }

  #bind(address: Address, name: string): void {
    if (listeners.has(address)) {
      const shown = typeof address === 'string' ? address : `${name}:${address}`;
      const details = { address: name, port: address };
      const error = core.systemError('EADDRINUSE', 'listen', (text) => `listen EADDRINUSE: ${text} ${shown}`, details);
      const emitError = () => this.emit('error', error);
      return void host.nextTick(emitError);
    }
    this.#host = name;
    const callbackFor = () => this.listeners('connection').pop();
    this.#listener = new Listener(address || freePort(), (end) => this.#accept(end), callbackFor);
    this.#listener.setRef(this.#refed);
    const emitListening = () => this.#listener && this.emit('listening');
    host.nextTick(emitListening);
  }

  #accept(end: End): void {
    if (this.#connections >= (this.maxConnections ?? Number.POSITIVE_INFINITY)) {
      this.emit('drop', {});
      return void end.close();
    }
    const socket = new Socket(this.#options);
    socket.server = this;
    socket._open(end, this.#host === '::' ? '::ffff:127.0.0.1' : '127.0.0.1');
    if (this.#options.pauseOnConnect) socket.pause();
    else socket.read(0);
    this.#connections++;
    this.emit('connection', socket);
  }

  _release(): void {
    this.#connections--;
    this.#closeIfDrained();
  }

  #closeIfDrained(): void {
    const emitClose = () => this.emit('close');
    if (!this.#listener && this.#connections === 0) host.nextTick(emitClose);
  }

  close(callback?: Callback): this {
    const notRunning = () => callback?.(core.codedError('ERR_SERVER_NOT_RUNNING', 'Server is not running.'));
    if (typeof callback === 'function') this.once('close', this.#listener ? callback : notRunning);
    this.#listener?.destroy();
    this.#listener = undefined;
    this.#closeIfDrained();
    return this;
  }

  address(): object | string | null {
    const port = this.#listener?.address;
    if (typeof port !== 'number') return port ?? null;
    return { address: this.#host, family: isIPv6(this.#host) ? 'IPv6' : 'IPv4', port };
  }

  get listening(): boolean {
    return this.#listener !== undefined;
  }

  getConnections(callback: Callback): this {
    host.nextTick(callback, null, this.#connections);
    return this;
  }

  #setRef(refed: boolean): this {
    this.#refed = refed;
    this.#listener?.setRef(refed);
    return this;
  }

  ref(): this {
    return this.#setRef(true);
  }

  unref(): this {
    return this.#setRef(false);
  }
}
core.fit('net.Server.prototype', Server.prototype);

function connect(...values: unknown[]): Socket {
  const [options] = targetOf(values);
  const socket = new Socket(options);
  if (options.timeout) socket.setTimeout(options.timeout);
  return socket.connect(...values);
}

export const net = core.fit('net', {
  Server: core.newIsOptional(Server),
  Socket: core.newIsOptional(Socket),
  createServer: (...values: unknown[]) => new Server(...values),
  connect,
  createConnection: connect,
  isIP,
  isIPv4,
  isIPv6,
});
