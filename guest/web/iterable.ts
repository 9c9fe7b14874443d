/** What Web IDL gives an interface that iterates over pairs. https://webidl.spec.whatwg.org/#idl-iterable */
export abstract class PairIterable<Value> {
  abstract entries(): IterableIterator<[string, Value]>;

  keys(): IterableIterator<string> {
    return [...this].map(([name]) => name).values();
  }
  values(): IterableIterator<Value> {
    return [...this].map(([, value]) => value).values();
  }
  forEach(callback: (value: Value, name: string, holder: this) => void, self?: unknown): void {
    for (const [name, value] of this) callback.call(self, value, name, this);
  }
  [Symbol.iterator](): IterableIterator<[string, Value]> {
    return this.entries();
  }
}
