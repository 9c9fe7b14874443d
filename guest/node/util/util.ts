import { type Callback, host } from '../core/host.ts';
import { load } from '../core/libraries.ts';

const core = load('node-core');
const printing = () => load('console-node');
const custom = Symbol.for('nodejs.util.promisify.custom');
/** On a function whose callback gets several results: their names in the object that its promise resolves to. */
const resultNames = Symbol.for('nodejs.util.promisify.results');

function requireFunction(original: unknown): asserts original is Callback {
  if (typeof original !== 'function') throw core.invalidType('original', 'of type function', original);
}

function promisify(original: unknown): unknown {
  requireFunction(original);
  if (custom in original) return original[custom];
  const names: string[] | undefined = Reflect.get(original, resultNames);

  const promised = function (this: unknown, ...values: unknown[]) {
    return new Promise((resolve, reject) => {
      original.call(this, ...values, (error: unknown, ...results: unknown[]) => {
        if (error) reject(error);
        else
          resolve(names ? Object.assign({}, ...names.map((name, index) => ({ [name]: results[index] }))) : results[0]);
      });
    });
  };
  return Object.defineProperties(promised, { name: { value: original.name }, [custom]: { value: promised } });
}
promisify.custom = custom;
for (const name of ['setTimeout', 'setImmediate'] as const) {
  Object.defineProperty(host[name], custom, { get: () => load('node-timers').promises[name] });
}

function callbackify(original: unknown): Callback {
  requireFunction(original);
  return function (this: unknown, ...values: unknown[]) {
    const given = values.pop();
    if (typeof given !== 'function') throw core.invalidType('last', 'of type function', given);
    const callback = given.bind(this);
    const falsy = (reason: unknown) =>
      Object.assign(core.codedError('ERR_FALSY_VALUE_REJECTION', 'Promise was rejected with falsy value'), { reason });
    (original.apply(this, values) as Promise<unknown>).then(
      (result) => host.nextTick(callback, null, result),
      (reason) => host.nextTick(callback, reason || falsy(reason)),
    );
  };
}

function deprecate(original: Callback, message: string, code?: string): Callback {
  let warned = false;
  return function (this: unknown, ...values: unknown[]) {
    if (!warned) core.emitWarning(message, 'DeprecationWarning', code);
    warned = true;
    return new.target ? Reflect.construct(original, values) : original.apply(this, values);
  };
}

function inherits(child: { prototype: object }, parent: { prototype: object }): void {
  Object.defineProperty(child, 'super_', { value: parent, writable: true, configurable: true });
  Object.setPrototypeOf(child.prototype, parent.prototype);
}

let types: object | undefined;

function allTypes(): object {
  const { isTypedArray } = printing().types;
  const arrays = 'Int8 Int16 Int32 Uint8Clamped Uint16 Uint32 Float32 Float64 BigInt64 BigUint64'.split(' ');
  const tests = arrays.map((name) => ({
    [`is${name}Array`]: (value: Uint8Array) => isTypedArray(value) && value[Symbol.toStringTag] === `${name}Array`,
  }));
  return core.fit('util.types', Object.assign({}, printing().types, ...tests));
}

export const util = core.fit('util', {
  promisify,
  callbackify,
  deprecate,
  inherits,
  debuglog: () => Object.assign(() => {}, { enabled: false }),
  isArray: Array.isArray,
  isDeepStrictEqual: (a: unknown, b: unknown) => load('node-assert').isDeepStrictEqual(a, b),
  format: (...values: unknown[]) => printing().format(...values),
  formatWithOptions: (options: object, ...values: unknown[]) => printing().formatWithOptions(options, ...values),
  stripVTControlCharacters: (text: string) => printing().stripVTControlCharacters(text),
  get inspect() {
    return printing().inspect;
  },
  get types() {
    types ??= allTypes();
    return types;
  },
  get TextEncoder() {
    return load('web-encoding').TextEncoder;
  },
  get TextDecoder() {
    return load('web-encoding').TextDecoder;
  },
});
