/** `Array.fromAsync`. Its ticks decide an order, and V8's are not those of the standard or of its polyfill. */
import { engine } from './engine.ts';

const { isV8, asyncIteratorOf } = engine;

type Items = Partial<ArrayLike<unknown> & Iterable<unknown> & AsyncIterable<unknown>>;
type Mapper = (this: unknown, item: unknown, index: number) => unknown;

const add = (list: unknown[], index: number, value: unknown) =>
  Object.defineProperty(list, index, { value, writable: true, enumerable: true, configurable: true });

function create(maker: unknown, ...length: number[]): unknown[] {
  try {
    Reflect.construct(Object, [], maker as ArrayConstructor);
  } catch {
    return new Array(length[0] ?? 0);
  }
  return new (maker as ArrayConstructor)(...length);
}

export async function fromAsync(this: unknown, items: Items, map?: Mapper, self?: unknown) {
  if (map !== undefined && typeof map !== 'function') throw new TypeError(`${String(map)} is not a function`);
  let index = 0;
  if ((items[Symbol.asyncIterator] ?? items[Symbol.iterator] ?? null) === null) {
    const length = Math.max(Math.trunc(items.length ?? 0) || 0, 0);
    const list = create(this, length);
    for (; index < length; index++) {
      const item = await items[index];
      add(list, index, map ? await map.call(self, item, index) : item);
    }
    return Object.assign(list, { length });
  }
  const list = create(this);
  const iterator = asyncIteratorOf(items);
  let isStepping = false;
  try {
    for (; ; index++) {
      isStepping = true;
      const step = await iterator.next();
      if (Object(step) !== step) throw new TypeError('Iterator result Array.fromAsync is not an object');
      if (step.done) return Object.assign(list, { length: index });
      const item = step.value;
      isStepping = false;
      add(list, index, map ? await map.call(self, item, index) : item);
    }
  } catch (error) {
    // V8 also closes an iterator that has itself failed.
    if (isStepping && !isV8) throw error;
    let reason = error;
    for (let close = iterator.return; close; close = iterator.return) {
      let isCalled = false;
      try {
        const closing = close.call(iterator);
        isCalled = true;
        await closing;
        break;
      } catch (failure) {
        if (!isV8) break;
        // After a throw V8 never settles, and after a rejection it closes the iterator again.
        if (!isCalled) await new Promise(() => {});
        reason = failure;
      }
    }
    throw reason;
  }
}
