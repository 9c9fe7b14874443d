/** Small built-ins that QuickJS lacks, by the paths in engine/js/quickjs/builtins.inc. */
import { engine } from './engine.ts';
import { fromAsync } from './from-async.ts';

type Callback = (...values: unknown[]) => unknown;

function upserts(owner: typeof Map | typeof WeakMap) {
  const { has, get, set } = owner.prototype as Map<unknown, unknown>;
  function getOrInsertComputed(this: object, key: unknown, make: Callback) {
    if (!has.call(this, key)) set.call(this, key, make(key));
    return get.call(this, key);
  }
  return {
    [`${owner.name}.prototype.getOrInsertComputed`]: getOrInsertComputed,
    [`${owner.name}.prototype.getOrInsert`](this: object, key: unknown, value: unknown) {
      return getOrInsertComputed.call(this, key, () => value);
    },
  };
}

export const methods = {
  // Wrapping a promise that the callback returns takes two more ticks. Only Chromium follows a later standard.
  'Promise.try'(this: PromiseConstructor, callback: Callback, ...values: unknown[]) {
    if (engine.isNode || !engine.isV8) return new this((resolve) => resolve(callback(...values)));
    let result: unknown;
    try {
      result = callback(...values);
    } catch (error) {
      return new this((_, reject) => reject(error));
    }
    return result instanceof Promise && result.constructor === this ? result : new this((resolve) => resolve(result));
  },
  'Array.fromAsync': fromAsync,
  ...upserts(Map),
  ...upserts(WeakMap),
};
