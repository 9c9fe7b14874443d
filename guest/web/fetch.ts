import type { AbortSignal } from './abort.ts';
import { asText, Body, bodyOf, extract, rejected } from './body.ts';
import { Headers, type HeadersInit } from './headers.ts';
import { host, type ItemId, isNode, PAGE_URL } from './host.ts';
import { domError, events, urls } from './libraries.ts';
import { plainUrl } from './plain-url.ts';
import { type Answer, answerRequest } from './routes.ts';
import { wordingOf } from './wording.ts';

/** Null if it is malformed. */
export function absoluteUrl(url: unknown): string | null {
  const base = isNode ? undefined : PAGE_URL;
  return plainUrl(`${url}`, base) ?? urls().URL.parse(`${url}`, base)?.href ?? null;
}

export function answerFor(url: string, method: string, body: unknown): Answer {
  if (!/^https?:/.test(url)) host.unsupported(`requesting a ${url.slice(0, url.indexOf(':') + 1)} URL`);
  const text = body === null || body === undefined ? '' : asText(extract(body).content);
  return answerRequest(host.settings().routes ?? {}, { url, method, body: text });
}

function setBody(holder: Body, headers: Headers, source: unknown): void {
  if (source === null || source === undefined) return;
  const { content, type } = extract(source);
  bodyOf(holder).content = content;
  if (type && !headers.has('content-type')) headers.set('content-type', type);
}

function copyBody<T extends Body>(from: Body, to: T): T {
  if (from.bodyUsed) throw new TypeError(wordingOf('bodyUsed', 'clone'));
  Object.assign(bodyOf(to), bodyOf(from));
  return to;
}

interface RequestInit {
  method?: string;
  headers?: HeadersInit;
  body?: unknown;
  signal?: AbortSignal | null;
}

/** https://fetch.spec.whatwg.org/#request-class */
export class Request extends Body {
  readonly #fields: { url: string; method: string; headers: Headers; signal: AbortSignal };

  constructor(input: unknown, init?: RequestInit | null) {
    super();
    const base = input instanceof Request ? input : undefined;
    const url = absoluteUrl(base?.url ?? input);
    if (url === null) throw new TypeError(wordingOf('badRequestUrl', `${input}`));
    const method = `${init?.method ?? base?.method ?? 'GET'}`.toUpperCase();
    const headers = new Headers(init?.headers ?? base?.headers);
    this.#fields = {
      url,
      method,
      headers,
      signal: init?.signal ?? base?.signal ?? new (events().AbortController)().signal,
    };
    if (base) copyBody(base, this);
    setBody(this, headers, init?.body);
    if (bodyOf(this).content !== null && /^(GET|HEAD)$/.test(method)) {
      throw new TypeError('Request with GET/HEAD method cannot have body.');
    }
  }

  get url(): string {
    return this.#fields.url;
  }
  get method(): string {
    return this.#fields.method;
  }
  get headers(): Headers {
    return this.#fields.headers;
  }
  get signal(): AbortSignal {
    return this.#fields.signal;
  }
  clone(): Request {
    return new Request(this);
  }
}

interface ResponseInit {
  status?: number;
  statusText?: string;
  headers?: HeadersInit;
}

/** The response to a request, whose body is read through `host.readBody` under that request's id. */
export let responseFor: (url: string, answer: Answer, request: ItemId, signal?: AbortSignal) => Response;

/** https://fetch.spec.whatwg.org/#response-class */
export class Response extends Body {
  readonly #fields: { status: number; statusText: string; headers: Headers; url: string; type: string };

  static {
    responseFor = (url, answer, request, signal) => {
      const response = new Response(null, { headers: answer.headers });
      const type = isNode || url.startsWith(PAGE_URL) ? 'basic' : 'cors';
      Object.assign(response.#fields, { status: answer.status, statusText: answer.statusText, type });
      response.#fields.url = url.replace(/#.*/, '');
      Object.assign(bodyOf(response), { content: answer.body, request, signal });
      return response;
    };
  }

  constructor(body?: unknown, init?: ResponseInit | null) {
    super();
    const { status = 200, statusText = '', headers } = init ?? {};
    if (!(status >= 200 && status <= 599))
      throw new RangeError(`The status ${status} is outside the range [200, 599].`);
    this.#fields = { status: Number(status), statusText, headers: new Headers(headers), url: '', type: 'default' };
    setBody(this, this.headers, body);
  }

  static json(value: unknown, init?: ResponseInit): Response {
    const headers = new Headers(init?.headers);
    if (!headers.has('content-type')) headers.set('content-type', 'application/json');
    return new Response(JSON.stringify(value), { ...init, headers });
  }

  get status(): number {
    return this.#fields.status;
  }
  get ok(): boolean {
    return this.status >= 200 && this.status < 300;
  }
  get statusText(): string {
    return this.#fields.statusText;
  }
  get headers(): Headers {
    return this.#fields.headers;
  }
  get url(): string {
    return this.#fields.url;
  }
  get type(): string {
    return this.#fields.type;
  }
  get redirected(): boolean {
    return false;
  }
  clone(): Response {
    const copy = new Response();
    Object.assign(copy.#fields, this.#fields, { headers: new Headers(this.headers) });
    return copyBody(this, copy);
  }
}

/** https://fetch.spec.whatwg.org/#fetch-method */
export function fetch(input: unknown, init?: RequestInit): Promise<Response> {
  let request: Request;
  try {
    request = new Request(input, init);
  } catch (error) {
    return rejected(error);
  }
  const { url, method, signal } = request;
  if (signal.aborted) return rejected(signal.reason);

  const answer = answerFor(url, method, bodyOf(request).content);
  const [promise, resolve, reject] = host.defer<Response>();
  const item = host.request('fetch', url, answer.latency, answer.route === undefined, () => {
    withdraw();
    if (answer.fail) reject(new TypeError(wordingOf('fetchFailed')));
    else resolve(responseFor(url, answer, item, signal));
  });
  const withdraw = events().whenAborted(signal, () => {
    host.cancel(item);
    const reason = host.id === 'webkit' ? domError('AbortError', 'Fetch is aborted') : signal.reason;
    host.rejectAborted(() => reject(reason));
  });
  return promise;
}
