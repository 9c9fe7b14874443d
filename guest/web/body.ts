import { library } from '../runtime.ts';
import type { AbortSignal } from './abort.ts';
import { FormData } from './form-data.ts';
import { host, type ItemId } from './host.ts';
import { encoding, events } from './libraries.ts';
import { ReadableStream } from './stream.ts';
import { wordingOf } from './wording.ts';

/** Text stays text until something asks for its bytes. */
export type Content = string | Uint8Array<ArrayBuffer>;

export const asText = (content: Content): string =>
  typeof content === 'string' ? content : new (encoding().TextDecoder)().decode(content);
export const asBytes = (content: Content): Uint8Array<ArrayBuffer> =>
  typeof content === 'string' ? new (encoding().TextEncoder)().encode(content) : content.slice();

const BOUNDARY = '----FormBoundary';
const blobContents = new WeakMap<object, Content>();

const describeFile = (value: unknown) =>
  value instanceof Blob
    ? `; filename="${value instanceof File ? value.name : 'blob'}"\r\nContent-Type: ${value.type || 'application/octet-stream'}`
    : '';

/** https://fetch.spec.whatwg.org/#concept-bodyinit-extract */
export function extract(source: unknown): { content: Content; type: string } {
  if (source instanceof Blob) return { content: blobContents.get(source) ?? '', type: source.type };
  if (source instanceof ArrayBuffer || ArrayBuffer.isView(source)) {
    return { content: Uint8Array.from(encoding().bytesOf(source)), type: '' };
  }
  if (source instanceof FormData) {
    const part = ([name, value]: [string, unknown]) =>
      `--${BOUNDARY}\r\nContent-Disposition: form-data; name="${name}"${describeFile(value)}\r\n\r\n${asText(extract(value).content)}\r\n`;
    const content = `${[...source].map(part).join('')}--${BOUNDARY}--\r\n`;
    return { content, type: `multipart/form-data; boundary=${BOUNDARY}` };
  }
  const isForm = Object(source).constructor?.name === 'URLSearchParams';
  return { content: `${source}`, type: `${isForm ? 'application/x-www-form-urlencoded' : 'text/plain'};charset=UTF-8` };
}

function readLater<T>(source: ItemId, read: () => T, signal?: AbortSignal, isStreamed = false): Promise<T> {
  const [promise, resolve, reject] = host.defer<T>();
  const steps = () => {
    try {
      resolve(read());
    } catch (error) {
      reject(error);
    }
  };
  const item = host.readBody(source, steps, isStreamed);
  if (signal && item) {
    events().whenAborted(signal, () => {
      host.cancel(item);
      reject(signal.reason);
    });
  }
  return promise;
}

export function rejected<T>(reason: unknown): Promise<T> {
  const [promise, , reject] = host.defer<T>();
  reject(reason);
  return promise;
}

const FROM_BLOB = -1;

/** https://w3c.github.io/FileAPI/#blob-section */
export class Blob {
  readonly #type: string;

  constructor(parts: Iterable<unknown> = [], { type = '' } = {}) {
    const contents = [...parts].map((part) => extract(part).content);
    const isText = contents.every((content) => typeof content === 'string');
    blobContents.set(
      this,
      isText ? contents.join('') : Uint8Array.from(contents.flatMap((each) => [...asBytes(each)])),
    );
    this.#type = type.toLowerCase();
  }

  get type(): string {
    return this.#type;
  }
  get size(): number {
    return asBytes(extract(this).content).length;
  }
  slice(start?: number, end?: number, type = ''): Blob {
    return new Blob([asBytes(extract(this).content).slice(start, end)], { type });
  }
  text(): Promise<string> {
    return readLater(FROM_BLOB, () => asText(extract(this).content));
  }
  bytes(): Promise<Uint8Array> {
    return readLater(FROM_BLOB, () => asBytes(extract(this).content));
  }
  arrayBuffer(): Promise<ArrayBuffer> {
    return readLater(FROM_BLOB, () => asBytes(extract(this).content).buffer);
  }
}

/** https://w3c.github.io/FileAPI/#file-section */
export class File extends Blob {
  readonly #name: string;
  readonly #lastModified: number;

  constructor(parts: Iterable<unknown>, name: string, { type = '', lastModified = Date.now() } = {}) {
    super(parts, { type });
    this.#name = `${name}`;
    this.#lastModified = Number(lastModified) || 0;
  }

  get name(): string {
    return this.#name;
  }
  get lastModified(): number {
    return this.#lastModified;
  }
}

/** The language words only the errors of the snippet's own calls as V8 does. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = library<typeof import('../language/errors.library.ts')>('errors').wordJsonSyntax(text, false);
    throw error instanceof SyntaxError && message ? new SyntaxError(message) : error;
  }
}

export interface BodyState {
  /** Null for no body, which can be read any number of times. */
  content: Content | null;
  used: boolean;
  /** The request that it came by, or 0. */
  request: ItemId;
  signal?: AbortSignal;
}

export let bodyOf: (holder: Body) => BodyState;

/** https://fetch.spec.whatwg.org/#body-mixin */
export abstract class Body {
  readonly #body: BodyState = { content: null, used: false, request: 0 };
  #stream?: ReadableStream;
  abstract readonly headers: { get(name: string): string | null };

  static {
    bodyOf = (holder) => holder.#body;
  }

  #consume<T>(method: string, convert: (content: Content) => T): Promise<T> {
    const body = this.#body;
    if (body.used) return rejected(new TypeError(wordingOf('bodyUsed', method)));
    if (body.signal?.aborted) return rejected(body.signal.reason);
    body.used = body.content !== null;
    return readLater(body.request, () => convert(body.content ?? ''), body.signal, method === 'body');
  }

  get body(): ReadableStream | null {
    const chunkOf = (content: Content) =>
      content.length > 0
        ? { value: asBytes(content), done: false as const }
        : { value: undefined, done: true as const };
    if (this.#body.content !== null) this.#stream ??= new ReadableStream(() => this.#consume('body', chunkOf));
    return this.#stream ?? null;
  }
  get bodyUsed(): boolean {
    return this.#body.used;
  }
  text(): Promise<string> {
    return this.#consume('text', asText);
  }
  json(): Promise<unknown> {
    return this.#consume('json', (content) => parseJson(asText(content)));
  }
  bytes(): Promise<Uint8Array> {
    return this.#consume('bytes', asBytes);
  }
  arrayBuffer(): Promise<ArrayBuffer> {
    return this.#consume('arrayBuffer', (content) => asBytes(content).buffer);
  }
  blob(): Promise<Blob> {
    return this.#consume('blob', (content) => new Blob([content], { type: this.headers.get('content-type') ?? '' }));
  }
}
