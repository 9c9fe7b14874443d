import { library } from '../runtime.ts';
import { PairIterable } from './iterable.ts';

type Entry = [name: string, value: unknown];

const entryOf = (name: string, value: unknown): Entry => [
  `${name}`,
  ['Blob', 'File'].includes(Object(value)[Symbol.toStringTag]) ? value : `${value}`,
];

/** https://xhr.spec.whatwg.org/#interface-formdata */
export class FormData extends PairIterable<unknown> {
  #entries: Entry[];

  constructor(form?: Element) {
    super();
    if (form !== undefined && form?.localName !== 'form') {
      throw new TypeError("Failed to construct 'FormData': parameter 1 is not of type 'HTMLFormElement'.");
    }
    const dom = () => library<typeof import('../browser/browser-dom.library.ts')>('browser-dom');
    this.#entries = form ? dom().formEntries(form) : [];
  }

  append(name: string, value: unknown): void {
    this.#entries.push(entryOf(name, value));
  }
  set(name: string, value: unknown): void {
    const index = this.#entries.findIndex(([key]) => key === `${name}`);
    this.delete(name);
    this.#entries.splice(index < 0 ? this.#entries.length : index, 0, entryOf(name, value));
  }
  delete(name: string): void {
    this.#entries = this.#entries.filter(([key]) => key !== `${name}`);
  }
  getAll(name: string): unknown[] {
    return this.#entries.filter(([key]) => key === `${name}`).map(([, value]) => value);
  }
  get(name: string): unknown {
    return this.getAll(name)[0] ?? null;
  }
  has(name: string): boolean {
    return this.get(name) !== null;
  }

  entries(): IterableIterator<Entry> {
    return this.#entries.map((entry): Entry => [...entry]).values();
  }
}
