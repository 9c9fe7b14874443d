import { PairIterable } from './iterable.ts';

export type HeadersInit = Iterable<readonly string[]> | Record<string, string>;

function normalName(name: string): string {
  if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name)) throw new TypeError(`"${name}" is an invalid header name.`);
  return `${name}`.toLowerCase();
}

/** https://fetch.spec.whatwg.org/#headers-class */
export class Headers extends PairIterable<string> {
  readonly #values = new Map<string, string>();

  constructor(init: HeadersInit = []) {
    super();
    for (const [name = '', value = ''] of Symbol.iterator in init ? init : Object.entries(init))
      this.append(name, value);
  }

  append(name: string, value: string): void {
    const earlier = this.get(name);
    this.set(name, earlier === null ? value : `${earlier}, ${value}`);
  }
  set(name: string, value: string): void {
    this.#values.set(normalName(name), `${value}`.trim());
  }
  get(name: string): string | null {
    return this.#values.get(normalName(name)) ?? null;
  }
  has(name: string): boolean {
    return this.#values.has(normalName(name));
  }
  delete(name: string): void {
    this.#values.delete(normalName(name));
  }

  entries(): IterableIterator<[string, string]> {
    return [...this.#values].sort(([a], [b]) => (a < b ? -1 : 1)).values();
  }
}
