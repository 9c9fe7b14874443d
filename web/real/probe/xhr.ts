import type { Answer } from '../../../guest/web/routes.ts';
import { now } from './guard.ts';
import { report } from './link.ts';
import { absolute, afterLatency, answerOf, bodyUrl, latencyOf } from './server.ts';

/** Holds a request back for its latency, then has the browser read the answer, and fire its own events for that. */
class StandInRequest extends XMLHttpRequest {
  #request = { url: '', method: 'GET', async: true };
  #answer?: Answer;
  #cancel?: () => void;
  #muted = false;
  #timedOut = false;
  #loaded?: number;

  constructor() {
    super();
    // Being first, these hide the events of reopening the request on the answer's address.
    for (const type of ['readystatechange', 'loadstart']) {
      this.addEventListener(type, (event) => this.#muted && event.stopImmediatePropagation());
    }
    // Firefox reports the progress of a `data:` address twice.
    this.addEventListener('progress', (event) => {
      if (event.loaded === this.#loaded) event.stopImmediatePropagation();
      this.#loaded = event.loaded;
    });
    this.addEventListener('error', (event) => {
      if (!this.#timedOut) return;
      event.stopImmediatePropagation();
      this.dispatchEvent(new ProgressEvent('timeout'));
    });
  }

  override open(method: string, url: string | URL, async = true) {
    this.#cancel?.();
    this.#cancel = this.#answer = this.#loaded = undefined;
    this.#timedOut = false;
    this.#request = { url: absolute(url), method: method.toUpperCase(), async };
    super.open(method, 'data:,', async);
  }

  override send(body?: Document | XMLHttpRequestBodyInit | null) {
    if (this.readyState !== this.OPENED || this.#cancel) {
      throw new DOMException("The request's state must be OPENED.", 'InvalidStateError');
    }
    const answer = answerOf({ ...this.#request, body: typeof body === 'string' ? body : undefined });
    const latency = latencyOf(answer);
    this.#answer = answer;
    if (!this.#request.async) {
      report({ type: 'request', id: 0, latency: 0 });
      for (const end = now() + latency; now() < end; );
      this.#quietly(() => super.open('GET', bodyUrl(answer), false));
      return super.send();
    }
    const timesOut = this.timeout > 0 && this.timeout < latency;
    this.#cancel = afterLatency(timesOut ? this.timeout : latency, () => {
      this.#timedOut = timesOut;
      this.#read({ ...answer, fail: answer.fail || timesOut });
    });
    this.dispatchEvent(new ProgressEvent('loadstart'));
  }

  override abort() {
    if (this.#cancel && this.#answer) {
      this.#cancel();
      this.#read({ ...this.#answer, fail: false });
    }
    super.abort();
  }

  #read(answer: Answer) {
    this.#cancel = undefined;
    this.#quietly(() => {
      super.open('GET', bodyUrl(answer));
      super.send();
    });
  }

  #quietly(work: () => void) {
    this.#muted = true;
    work();
    this.#muted = false;
  }

  get #received() {
    return super.status ? this.#answer : undefined;
  }

  override get status() {
    return this.#received?.status ?? 0;
  }

  override get statusText() {
    return this.#received?.statusText ?? '';
  }

  override get responseURL() {
    return this.#received ? this.#request.url : '';
  }

  override getResponseHeader(name: string) {
    return this.#received?.headers[name.toLowerCase()] ?? null;
  }

  override getAllResponseHeaders() {
    return Object.entries(this.#received?.headers ?? {})
      .map(([name, value]) => `${name}: ${value}\r\n`)
      .join('');
  }
}

export function replaceXhr() {
  window.XMLHttpRequest = StandInRequest;
}
