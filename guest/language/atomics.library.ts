/** `Atomics` for one thread, where nothing can come between a read and a write. */
import { bindings } from '../runtime.ts';

const unsupported = bindings<(api: string) => never>();

/** Arrays of big integers take the same operators. */
type Cells = Int32Array;

function load(cells: Cells, index: number): number {
  if (!/Int|Uint(?!8C)/.test(cells?.[Symbol.toStringTag] ?? '')) {
    throw new TypeError(`${Object.prototype.toString.call(cells)} is not an integer typed array.`);
  }
  const value = cells[Math.trunc(index) || 0];
  if (value === undefined) throw new RangeError('Invalid atomic access index');
  return value;
}

const updater =
  (combine: (old: number, given: number, other: number) => number) =>
  (cells: Cells, index: number, given: number, other = 0) => {
    const old = load(cells, index);
    cells[Math.trunc(index) || 0] = combine(old, given, other);
    return old;
  };

const exchange = updater((_, given) => given);

const methods = {
  load,
  exchange,
  add: updater((old, given) => old + given),
  sub: updater((old, given) => old - given),
  and: updater((old, given) => old & given),
  or: updater((old, given) => old | given),
  xor: updater((old, given) => old ^ given),
  compareExchange: updater((old, expected, given) => (old === expected ? given : old)),
  store(cells: Cells, index: number, given: number) {
    exchange(cells, index, given);
    return typeof given === 'bigint' ? given : Math.trunc(given) || 0;
  },
  isLockFree: (bytes: number) => [1, 2, 4, 8].includes(bytes),
  notify: () => 0,
  wait: () => unsupported('Atomics.wait'),
  waitAsync: () => unsupported('Atomics.waitAsync'),
  pause: () => unsupported('Atomics.pause'),
};

const namespace = Object.defineProperty({}, Symbol.toStringTag, { value: 'Atomics', configurable: true });
for (const [name, value] of Object.entries(methods)) {
  Object.defineProperty(namespace, name, { value, writable: true, configurable: true });
}

export { namespace as Atomics };
