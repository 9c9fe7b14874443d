// Needs only the language, so it serves the engine and real pages with an opaque origin.

/** Its items are its own properties, so that `localStorage.key` and `Object.keys` work too. */
export class Storage {
  get length(): number {
    return Object.keys(this).length;
  }
  key(index: number): string | null {
    return Object.keys(this)[index] ?? null;
  }
  getItem(key: string): string | null {
    return Object.hasOwn(this, key) ? String(Reflect.get(this, key)) : null;
  }
  setItem(key: string, value: unknown): void {
    Object.defineProperty(this, key, { value: String(value), enumerable: true, writable: true, configurable: true });
  }
  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
  clear(): void {
    for (const key of Object.keys(this)) Reflect.deleteProperty(this, key);
  }
}

export function createStorage(): Storage {
  const storage = new Storage();
  return new Proxy(storage, {
    set(_, key, value) {
      storage.setItem(String(key), value);
      return true;
    },
  });
}
