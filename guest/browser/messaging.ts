import { PAGE_URL } from '../web/host.ts';
import { cloning, events } from '../web/libraries.ts';
import { host } from './host.ts';

const { EventTarget, MessageEvent, defineHandlers, fire } = events();

export const ORIGIN = PAGE_URL.slice(0, -1);

type Transfer = unknown[] | { transfer?: unknown[]; targetOrigin?: string };

function copyOf(message: unknown, options?: Transfer) {
  const transfer = (Array.isArray(options) ? options : options?.transfer) ?? [];
  const ports = transfer.filter((each) => each instanceof MessagePort);
  if (ports.length < transfer.length) host.unsupported('transferring objects');
  const isPrimitive = Object(message) !== message && typeof message !== 'symbol';
  return { data: isPrimitive ? message : cloning().structuredClone(message), ports };
}

/** https://html.spec.whatwg.org/multipage/web-messaging.html#dom-window-postmessage */
export function postMessage(message: unknown, target?: string | Transfer, transfer?: unknown[]): void {
  const origin = typeof target === 'object' ? (target as { targetOrigin?: string } | null)?.targetOrigin : target;
  const fields = copyOf(message, typeof target === 'object' ? target : transfer);
  if (![undefined, '*', '/', ORIGIN].includes(origin) && !origin?.startsWith(PAGE_URL)) return;
  host.postToWindow(() =>
    fire(globalThis, new MessageEvent('message', { ...fields, origin: ORIGIN, source: globalThis })),
  );
}

let entangle: (a: MessagePort, b: MessagePort) => void;
let lastPort = 0;

/** https://html.spec.whatwg.org/multipage/web-messaging.html#message-ports */
export class MessagePort extends EventTarget {
  readonly #id = ++lastPort;
  #peer?: MessagePort;
  #closed = false;

  static {
    entangle = (a, b) => {
      a.#peer = b;
      b.#peer = a;
    };
  }

  postMessage(message: unknown, transfer?: Transfer): void {
    const fields = copyOf(message, transfer);
    const peer = this.#peer;
    if (!peer || this.#closed || peer.#closed) return;
    host.postToPort(peer.#id, () => peer.#closed || fire(peer, new MessageEvent('message', fields)));
  }
  start(): void {
    host.enablePort(this.#id);
  }
  close(): void {
    this.#closed = true;
  }
}
defineHandlers(MessagePort.prototype, ['message'], (port) => port.start());
defineHandlers(MessagePort.prototype, ['messageerror']);

export class MessageChannel {
  readonly #ports = [new MessagePort(), new MessagePort()] as const;

  constructor() {
    entangle(...this.#ports);
  }
  get port1(): MessagePort {
    return this.#ports[0];
  }
  get port2(): MessagePort {
    return this.#ports[1];
  }
}
