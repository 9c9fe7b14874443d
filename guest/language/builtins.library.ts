/** Small built-ins that QuickJS lacks, by the paths in engine/js/quickjs/builtins.inc. */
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
  // The package for it follows a later draft, which takes fewer ticks than engines do.
  'Promise.try'(this: PromiseConstructor, callback: Callback, ...values: unknown[]) {
    return new this((resolve) => resolve(callback(...values)));
  },
  'Array.fromAsync': fromAsync,
  ...upserts(Map),
  ...upserts(WeakMap),
};
