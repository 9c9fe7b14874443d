/** Message ports within one thread. */
import { Handle } from './core/handle.ts';
import { type Callback, host, type Task } from './core/host.ts';
import { load } from './core/libraries.ts';

const core = load('node-core');
const { EventTarget, Event, MessageEvent } = load('web-events');
const CLOSE = Symbol('close');
const LEAST_MESSAGES_IN_A_POLL = 1000;

class Mailbox extends Handle {
  readonly messages: unknown[] = [];
  peer: Mailbox | undefined;
  started = false;
  private readonly port: MessagePort;
  private allowance = 0;

  constructor(port: MessagePort) {
    super({ kind: 'port', isPort: true });
    this.port = port;
    this.refed = false;
  }

  protected isWatched = () => this.started || this.hasEvent();
  protected hasEvent = () => (this.started ? this.messages.length > 0 : this.messages[0] === CLOSE);
  protected override keepsLoopAlive = () => this.refed;

  /** A port empties its queue in one poll, but not for ever, so that two busy ports cannot starve the loop. */
  protected nextEvent(isFollowUp: boolean): Task | undefined {
    if (!isFollowUp) this.allowance = Math.max(this.messages.length, LEAST_MESSAGES_IN_A_POLL);
    if (!this.hasEvent() || this.allowance-- === 0) return undefined;
    const run = () => {
      if (!this.hasEvent()) return false;
      const data = this.take();
      if (data !== CLOSE) this.port.dispatchEvent(new MessageEvent('message', { data }));
      return true;
    };
    const isClose = this.messages[0] === CLOSE;
    return {
      kind: 'message',
      detail: isClose ? 'close' : '',
      callback: isClose || this.port._firstListener('message'),
      run,
    };
  }

  take(): unknown {
    const message = this.messages.shift();
    this.changed();
    if (message === CLOSE) this.shut();
    return message;
  }

  put(message: unknown): void {
    this.messages.push(message);
    this.changed();
  }

  /** The other port hears of it only from the close callback. */
  shut(): void {
    if (this.closed) return;
    const run = () => {
      this.peer?.put(CLOSE);
      this.port.dispatchEvent(new Event('close'));
    };
    this.close({ kind: 'close', detail: 'port', callback: this.port._firstListener('close'), run });
  }
}

const mailboxes = new WeakMap<object, Mailbox>();
const mailboxOf = (port: object) => mailboxes.get(port) as Mailbox;

export class MessagePort extends EventTarget {
  /** By type: each listener as it was given, and what stands for it on the event target. */
  readonly #listeners = new Map<string, Map<unknown, EventListener>>();
  #onmessage: Callback | null = null;

  constructor() {
    super();
    mailboxes.set(this, new Mailbox(this));
  }

  _firstListener(type: string): unknown {
    return this.#listeners.get(type)?.keys().next().value;
  }

  #add(type: string, given: unknown, once: boolean, pick: (event: Event) => unknown): this {
    const listeners = this.#listeners.get(type) ?? new Map<unknown, EventListener>();
    if (listeners.has(given)) return this;
    const listener = (event: Event) => {
      if (once) this.off(type, given);
      const handler = typeof given === 'function' ? given : Object(given).handleEvent;
      host.callBack(handler, handler === given ? this : given, pick(event));
    };
    this.#listeners.set(type, listeners.set(given, listener));
    super.addEventListener(type, listener);
    if (type === 'message' && listeners.size === 1) this.#listen(true);
    return this;
  }

  #listen(listens: boolean): void {
    mailboxOf(this).started = listens;
    mailboxOf(this).setRef(listens);
  }

  override addEventListener(type: string, listener: unknown, options?: boolean | AddEventListenerOptions): void {
    this.#add(type, listener, Boolean(Object(options).once), (event) => event);
    Object(options).signal?.addEventListener('abort', () => this.off(type, listener));
  }

  override removeEventListener(type: string, listener: unknown): void {
    this.off(type, listener);
  }

  on(type: string, listener: unknown): this {
    return this.#add(type, listener, false, dataOf);
  }

  once(type: string, listener: unknown): this {
    return this.#add(type, listener, true, dataOf);
  }

  off(type: string, given: unknown): this {
    const listeners = this.#listeners.get(type);
    super.removeEventListener(type, listeners?.get(given) ?? null);
    if (listeners?.delete(given) && type === 'message' && listeners.size === 0) this.#listen(false);
    return this;
  }

  addListener(type: string, listener: unknown): this {
    return this.on(type, listener);
  }

  removeListener(type: string, listener: unknown): this {
    return this.off(type, listener);
  }

  get onmessage(): Callback | null {
    return this.#onmessage;
  }

  set onmessage(handler: Callback | null) {
    if (typeof handler === 'function') this.addEventListener('message', handler);
    if (handler !== this.#onmessage) this.off('message', this.#onmessage);
    this.#onmessage = handler;
  }

  postMessage(value: unknown, transfer?: unknown[] | { transfer?: unknown[] }): void {
    if ((Array.isArray(transfer) ? transfer : transfer?.transfer)?.length) host.unsupported('transferring objects');
    const copy =
      Object(value) === value || typeof value === 'symbol' ? load('web-clone').structuredClone(value) : value;
    if (!mailboxOf(this).closed) mailboxOf(this).peer?.put(copy);
  }

  start(): void {
    mailboxOf(this).started = true;
    mailboxOf(this).changed();
  }

  close(callback?: Callback): void {
    if (callback) this.once('close', callback);
    mailboxOf(this).shut();
  }

  ref(): void {
    mailboxOf(this).setRef(true);
  }

  unref(): void {
    mailboxOf(this).setRef(false);
  }

  hasRef(): boolean {
    return mailboxOf(this).refed && !mailboxOf(this).closed;
  }
}
core.fit('worker_threads.MessagePort.prototype', MessagePort.prototype);

const dataOf = (event: Event) => (event instanceof MessageEvent ? event.data : event);

export class MessageChannel {
  readonly port1 = new MessagePort();
  readonly port2 = new MessagePort();

  constructor() {
    mailboxOf(this.port1).peer = mailboxOf(this.port2);
    mailboxOf(this.port2).peer = mailboxOf(this.port1);
  }
}

function receiveMessageOnPort(port: MessagePort): { message: unknown } | undefined {
  const message = mailboxOf(port).messages.length > 0 ? mailboxOf(port).take() : CLOSE;
  return message === CLOSE ? undefined : { message };
}

export const workerThreads = core.fit('worker_threads', {
  MessageChannel,
  MessagePort,
  receiveMessageOnPort,
  isMainThread: true,
  parentPort: null,
  workerData: null,
  threadId: 0,
});
