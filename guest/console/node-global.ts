/** A sloppy function's `this` is often printed, and the model's global object has most of its members only on demand. */
import { engine } from './engine.ts';

const { global, nodeVersion } = engine;
const TIMERS = 'clearImmediate setImmediate clearInterval clearTimeout setInterval setTimeout';
const LAST =
  { 22: 'navigator crypto', 24: 'crypto navigator', 26: 'crypto navigator sessionStorage' }[nodeVersion] ?? 'crypto';
const MEMBERS = `${TIMERS} queueMicrotask structuredClone atob btoa performance fetch ${LAST}`.split(' ');

const get = () => {};
const getter = { get, enumerable: true };

function describe(name: string): PropertyDescriptor {
  if (name === 'crypto' || name === 'navigator') return getter;
  if (name === 'performance' || name === 'sessionStorage') return { ...getter, set: get };
  const value = Object.defineProperty(() => {}, 'name', { value: name });
  if (name === 'setTimeout' || name === 'setImmediate') {
    Object.defineProperty(value, Symbol.for('nodejs.util.promisify.custom'), getter);
  }
  return { value, enumerable: true };
}

/** What prints as the real global object does, if `value` is the global object. */
export function standInForGlobal(value: unknown): unknown {
  if (value !== global || nodeVersion < 20) return value;
  const standIn = Object.defineProperty({} as Record<string, unknown>, Symbol.toStringTag, { value: 'global' });
  standIn.global = standIn;
  for (const name of MEMBERS) Object.defineProperty(standIn, name, describe(name));
  for (const name of Object.keys(global).filter((name) => !(name in standIn))) {
    Object.defineProperty(standIn, name, Object.getOwnPropertyDescriptor(global, name) ?? {});
  }
  return standIn;
}
