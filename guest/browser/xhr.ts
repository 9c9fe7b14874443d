import type { ItemId } from '../web/host.ts';
import { domError, events, fetching } from '../web/libraries.ts';
import type { Answer } from '../web/routes.ts';
import { eventTypes } from './event-types.ts';
import { host } from './host.ts';

const { EventTarget, defineHandlers, fire } = events();

const STATES = ['UNSENT', 'OPENED', 'HEADERS_RECEIVED', 'LOADING', 'DONE'];
const [UNSENT, OPENED, HEADERS_RECEIVED, LOADING, DONE] = [0, 1, 2, 3, 4];

/** What one `open` starts. A listener may replace it, so each step checks that it is still the current one. */
interface Exchange {
  method: string;
  url: string;
  isSync: boolean;
  sent?: boolean;
  answer?: Answer;
  item?: ItemId;
  /** Each read of `response` gives the same object. */
  parsed?: unknown;
}

/** https://xhr.spec.whatwg.org/#interface-xmlhttprequest */
export class XMLHttpRequest extends EventTarget {
  declare responseType: string;
  declare timeout: number;
  #state = UNSENT;
  #exchange?: Exchange;

  get readyState(): number {
    return this.#state;
  }
  get status(): number {
    return this.#exchange?.answer?.status ?? 0;
  }
  get statusText(): string {
    return this.#exchange?.answer?.statusText ?? '';
  }
  get responseURL(): string {
    return this.#exchange?.answer ? this.#exchange.url : '';
  }
  get #text(): string {
    return (this.#state >= LOADING && this.#exchange?.answer?.body) || '';
  }
  get responseText(): string {
    if (!/^(text)?$/.test(this.responseType))
      throw domError('InvalidStateError', "The responseType is not '' or 'text'.");
    return this.#text;
  }

  get response(): unknown {
    if (/^(text)?$/.test(this.responseType)) return this.#text;
    if (this.#state !== DONE || !this.#exchange?.answer) return null;
    this.#exchange.parsed ??= this.#parse();
    return this.#exchange.parsed;
  }

  #parse(): unknown {
    if (this.responseType === 'arraybuffer') return fetching().asBytes(this.#text).buffer;
    if (this.responseType === 'blob') return new (fetching().Blob)([this.#text]);
    if (this.responseType !== 'json') host.unsupported(`XMLHttpRequest.responseType '${this.responseType}'`);
    try {
      return JSON.parse(this.#text);
    } catch {
      return null;
    }
  }

  getResponseHeader(name: string): string | null {
    return new (fetching().Headers)(this.#exchange?.answer?.headers).get(name);
  }
  getAllResponseHeaders(): string {
    const headers = new (fetching().Headers)(this.#exchange?.answer?.headers);
    return [...headers].map(([name, value]) => `${name}: ${value}\r\n`).join('');
  }

  open(method: string, address: string, ...rest: [isAsync?: boolean]): void {
    const url = fetching().absoluteUrl(address);
    if (url === null) throw domError('SyntaxError', "Failed to execute 'open' on 'XMLHttpRequest': Invalid URL");
    host.cancel(this.#exchange?.item ?? 0);
    this.#exchange = { method: `${method}`.toUpperCase(), url, isSync: rest.length > 0 && !rest[0] };
    if (this.#state !== OPENED) this.#enter(OPENED);
  }

  /** Routes do not look at request headers. */
  setRequestHeader(): void {
    this.#unsent('setRequestHeader');
  }

  send(body?: unknown): void {
    const exchange = this.#unsent('send');
    exchange.sent = true;
    const answer = fetching().answerFor(exchange.url, exchange.method, body);
    if (exchange.isSync) {
      this.#sendAndBlock(exchange, answer);
      return;
    }
    this.#progress('loadstart');
    if (this.#exchange !== exchange) return;
    const limit = Number(this.timeout);
    if (limit > 0 && limit < answer.latency.usual) {
      const latency = { least: limit, usual: limit, most: limit };
      exchange.item = host.request('xhr', exchange.url, latency, false, () => this.#finish('timeout'));
      return;
    }
    const latency = { ...answer.latency, most: limit > 0 ? Math.min(limit, answer.latency.most) : answer.latency.most };
    exchange.item = host.request('xhr', exchange.url, latency, answer.route === undefined, () =>
      answer.fail ? this.#finish('error') : this.#receive(exchange, answer),
    );
  }

  abort(): void {
    const wasUnderWay = this.#exchange?.sent && this.#state !== DONE;
    if (!wasUnderWay && this.#state !== DONE) return;
    host.cancel(this.#exchange?.item ?? 0);
    this.#exchange = undefined;
    if (wasUnderWay) this.#finish('abort');
    if (this.#state === DONE) this.#state = UNSENT;
  }

  #unsent(method: string): Exchange {
    if (this.#state === OPENED && this.#exchange && !this.#exchange.sent) return this.#exchange;
    throw domError(
      'InvalidStateError',
      `Failed to execute '${method}' on 'XMLHttpRequest': The object's state must be OPENED.`,
    );
  }

  #sendAndBlock(exchange: Exchange, answer: Answer): void {
    host.requestAndBlock(answer.latency);
    if (answer.fail) {
      this.#state = DONE;
      throw domError('NetworkError', `Failed to execute 'send' on 'XMLHttpRequest': Failed to load '${exchange.url}'.`);
    }
    exchange.answer = answer;
    this.#finish('load');
  }

  #receive(exchange: Exchange, answer: Answer): void {
    exchange.answer = answer;
    this.#enter(HEADERS_RECEIVED);
    if (this.#exchange !== exchange) return;
    exchange.item = host.awaitBody(0, () => {
      if (answer.body) this.#enter(LOADING);
      if (this.#exchange === exchange && answer.body) this.#progress('progress');
      if (this.#exchange === exchange) this.#finish('load');
    });
  }

  #finish(outcome: string): void {
    this.#enter(DONE);
    this.#progress(outcome);
    this.#progress('loadend');
  }

  #enter(state: number): void {
    this.#state = state;
    fire(this, 'readystatechange');
  }

  #progress(type: string): void {
    const size = this.#text.length;
    fire(this, new eventTypes.ProgressEvent(type, { lengthComputable: size > 0, loaded: size, total: size }));
  }
}

Object.assign(XMLHttpRequest.prototype, { responseType: '', timeout: 0, withCredentials: false });
for (const holder of [XMLHttpRequest, XMLHttpRequest.prototype]) {
  Object.assign(holder, Object.fromEntries(STATES.map((name, value) => [name, value])));
}
defineHandlers(
  XMLHttpRequest.prototype,
  'readystatechange loadstart progress load error abort timeout loadend'.split(' '),
);
