/** What Node's `inspect` takes from Node's C++ and from its start-up, for node-inspect-extracted to use. */
import { engine } from './engine.ts';

const { classOf, slotsOf, nodeVersion } = engine;
const { bind, call, apply } = Function.prototype;
const uncurryThis = (method: unknown) => bind.call(call, method);
const TypedArray = Object.getPrototypeOf(Int8Array);

const roots: Record<string, unknown> = { TypedArray, Reflect, JSON, Math, Promise, AggregateError };
for (const root of [Array, ArrayBuffer, BigInt, Boolean, DataView, Date, Error, Function, Map, Number, Object]) {
  roots[root.name] = root;
}
for (const root of [RangeError, RegExp, Set, String, Symbol, TypeError, WeakMap, WeakSet]) roots[root.name] = root;
const NAME = new RegExp(`^(${Object.keys(roots).sort().reverse().join('|')})(Prototype)?(.*)`);

function keyOf(name: string): PropertyKey {
  const lower = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);
  return name.startsWith('Symbol') ? Reflect.get(Symbol, lower(name.slice(6))) : lower(name);
}

/** `ArrayPrototypeJoin` is `Array.prototype.join`, taking `this` as its first argument. */
function findPrimordial(name: string): unknown {
  if (name in globalThis) return Reflect.get(globalThis, name);
  const [, rootName = '', onPrototype, member = ''] = NAME.exec(name) ?? [];
  const root = roots[rootName] as { prototype: object };
  const owner = onPrototype ? root.prototype : root;
  if (!member) return owner;
  if (!onPrototype) return Reflect.get(owner, keyOf(member));
  const own = Object.getOwnPropertyDescriptor(owner, keyOf(member));
  return uncurryThis(own ? own.value : Object.getOwnPropertyDescriptor(owner, keyOf(member.slice(3)))?.get);
}

// The package copies every built-in at start-up, which would take longer than most runs.
const primordials = new Proxy(
  {
    uncurryThis,
    internalBinding: () => ({ hasIntl: false }),
    ArrayPrototypePushApply: bind.call(apply, Array.prototype.push),
    SafeMap: Map,
    SafeSet: Set,
    SafeWeakMap: WeakMap,
    SafeStringIterator: String,
  } as Record<string, unknown>,
  { get: (known, name: string) => known[name] ?? findPrimordial(name) },
);

const is =
  (...classes: string[]) =>
  (value: unknown) =>
    classes.includes(classOf(value) ?? '');

export const types = {
  isAnyArrayBuffer: is('ArrayBuffer', 'SharedArrayBuffer'),
  isArgumentsObject: is('Arguments'),
  isArrayBuffer: is('ArrayBuffer'),
  isArrayBufferView: ArrayBuffer.isView,
  isAsyncFunction: is('AsyncFunction', 'AsyncGeneratorFunction'),
  isBigIntObject: is('BigInt'),
  isBooleanObject: is('Boolean'),
  isBoxedPrimitive: is('BigInt', 'Boolean', 'Number', 'String', 'Symbol'),
  isDataView: is('DataView'),
  isDate: is('Date'),
  isExternal: is(),
  isGeneratorFunction: is('GeneratorFunction', 'AsyncGeneratorFunction'),
  isGeneratorObject: is('Generator', 'AsyncGenerator'),
  isMap: is('Map'),
  isMapIterator: is('Map Iterator'),
  isModuleNamespaceObject: is('Module'),
  isNativeError: is('Error'),
  isNumberObject: is('Number'),
  isPromise: is('Promise'),
  isProxy: is('Proxy'),
  isRegExp: is('RegExp'),
  isSet: is('Set'),
  isSetIterator: is('Set Iterator'),
  isSharedArrayBuffer: is('SharedArrayBuffer'),
  isStringObject: is('String'),
  isSymbolObject: is('Symbol'),
  isTypedArray: (value: unknown) => ArrayBuffer.isView(value) && classOf(value) !== 'DataView',
  isUint8Array: is('Uint8Array'),
  isWeakMap: is('WeakMap'),
  isWeakSet: is('WeakSet'),
};

const ONLY_ENUMERABLE = 2;
const binding = {
  constants: { kPending: 0, kRejected: 2, ALL_PROPERTIES: 0, ONLY_ENUMERABLE },
  getOwnNonIndexProperties: (object: object, filter: number) =>
    Reflect.ownKeys(object).filter(
      (key) =>
        (typeof key === 'symbol' || String(Number(key) >>> 0) !== key || Number(key) === 2 ** 32 - 1) &&
        (filter !== ONLY_ENUMERABLE || Object.prototype.propertyIsEnumerable.call(object, key)),
    ),
  getPromiseDetails: slotsOf,
  getProxyDetails(value: unknown, withHandler: boolean) {
    if (!types.isProxy(value)) return undefined;
    if (withHandler) return slotsOf(value);
    // Older versions print a proxy as if it were its target.
    return nodeVersion >= 26 ? slotsOf(value)[0] : undefined;
  },
  previewEntries(value: unknown, isIterator: boolean) {
    const slots = slotsOf(value);
    return isIterator ? [Array.prototype.slice.call(slots, 1), slots[0]] : [];
  },
  getConstructorName: (value: unknown) => classOf(value),
};

const ErrorOfSnippet = Reflect.get(engine.global, 'Error');
const util = {
  customInspectSymbol: Symbol.for('nodejs.util.inspect.custom'),
  isError: (value: unknown) => types.isNativeError(value) || value instanceof ErrorOfSnippet,
  join: uncurryThis(Array.prototype.join),
  // biome-ignore lint/suspicious/noControlCharactersInRegex: it removes terminal colours
  removeColors: (text: string) => text.replace(/\x1b\[\d\d?m/g, ''),
};

/** What scripts/node-inspect-plugin.ts makes the package ask, where older versions print differently. */
export const symbolKey = (text: string) => (nodeVersion < 24 ? `[${text}]` : text);
export const anonymous = nodeVersion < 12 ? '' : ' (anonymous)';

/** By the ids that they have in the package's bundle. */
export const modules = {
  22: { exports: util },
  38: { exports: binding },
  80: { exports: primordials },
  124: { exports: types },
  533: { exports: class URL {} },
};
