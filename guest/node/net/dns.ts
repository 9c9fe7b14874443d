import { type Callback, host } from '../core/host.ts';
import { load } from '../core/libraries.ts';
import { type Jobs, runInPool, takeCallback } from '../core/pool.ts';

const core = load('node-core');
// A name server takes about this long, and its thread is held all the while.
const LOOKUP_MILLISECONDS = 10;
// From the block that is reserved for examples.
const OUTSIDE_ADDRESS = '203.0.113.1';

export const isIPv4 = (text: string) => /^((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(?!$)|$)){4}$/.test(text);
export function isIPv6(text: string): boolean {
  const halves = String(text)
    .replace(/\d+(\.\d+){3}$/, '0:0')
    .split('::');
  const groups = halves
    .filter(Boolean)
    .join(':')
    .split(':')
    .filter((group, _, all) => group || all.length > 1);
  const fits = halves.length === 1 ? groups.length === 8 : halves.length === 2 && groups.length < 8;
  return fits && groups.every((group) => /^[\da-f]{1,4}$/i.test(group));
}
export const isIP = (text: string) => (isIPv4(text) ? 4 : isIPv6(text) ? 6 : 0);
export const isLoopback = (name: string) => /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[?::1?\]?)$/i.test(name);

function* resolve(name: string): Jobs<string> {
  yield isLoopback(name) ? 0 : LOOKUP_MILLISECONDS;
  if (isLoopback(name)) return '127.0.0.1';
  host.note('stand-in-address', 0, name);
  return OUTSIDE_ADDRESS;
}

/** A name takes a thread of the pool; an address needs only a tick. */
export function findAddress(name: string, callback: unknown, done: (address: string) => void): void {
  if (isIP(name)) host.nextTick(done, name);
  else runInPool(resolve(name), { kind: 'dns', detail: name, callback }, (_, address) => done(address as string));
}

function lookup(name: string, ...rest: unknown[]): void {
  const callback = takeCallback(rest);
  if (typeof name !== 'string') throw core.invalidType('hostname', 'of type string', name);
  const { all, family } = typeof rest[0] === 'number' ? { all: false, family: rest[0] } : Object(rest[0]);
  if (family === 6) host.unsupported('looking up an IPv6 address');
  findAddress(name, callback, (address) => {
    host.callBack(
      callback,
      undefined,
      null,
      ...(all ? [[{ address, family: isIP(address) }]] : [address, isIP(address)]),
    );
  });
}
Object.defineProperty(lookup, Symbol.for('nodejs.util.promisify.results'), { value: ['address', 'family'] });

const promises = core.fit('dns/promises', {
  lookup: (name: string, options?: unknown) =>
    new Promise((resolve) => {
      const done: Callback = (_, address, family) => resolve(Array.isArray(address) ? address : { address, family });
      lookup(name, options, done);
    }),
});

export const dns = core.fit('dns', { lookup, promises });
