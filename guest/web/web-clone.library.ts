import { deserialize, serialize } from '@ungap/structured-clone';
import { host, isNode } from './host.ts';
import { domError } from './libraries.ts';
import { wordingOf } from './wording.ts';

/** What objects were made as. The library would copy any other as if it were a plain object. */
const CLONEABLE = /^(Object|\w*Array|ArrayBuffer|DataView|Boolean|Number|String|BigInt|Date|RegExp|Map|Set|Error)$/;
/** Platform objects that really can be cloned. */
const NOT_MODELLED = /^(SharedArrayBuffer|Blob|File)$/;

const PLATFORM = /^(HTML\w+|Text|Window|URL|\w*Event|EventTarget|Abort\w+|Headers|Request|Response|FormData)$/;

/** V8 names the value, and others only its type. */
const refuse = (type: string, value?: string) =>
  domError('DataCloneError', wordingOf('notCloneable', (host.id !== 'firefox' && value) || `${type} object`));

/** Calls no getter, since the library will. */
function check(value: unknown, seen: Set<unknown>): void {
  if (typeof value === 'function' || typeof value === 'symbol') throw refuse('Function', String(value));
  if (typeof value !== 'object' || value === null || seen.has(value)) return;
  seen.add(value);
  const kind = host.classOf(value);
  if (kind === 'Proxy') throw refuse(kind, Array.isArray(value) ? '[object Array]' : '#<Object>');
  const tag = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (NOT_MODELLED.test(tag)) host.unsupported(`cloning a ${tag}`);
  if (!CLONEABLE.test(kind)) throw refuse(tag, `#<${tag}>`);
  if (!isNode && PLATFORM.test(tag)) throw refuse(tag);
  if (ArrayBuffer.isView(value)) return;
  if (value instanceof Map || value instanceof Set) for (const entry of value) check(entry, seen);
  for (const key of Object.keys(value)) check(Object.getOwnPropertyDescriptor(value, key)?.value, seen);
}

export function structuredClone<T>(value: T, options?: { transfer?: unknown[] }): T {
  const buffers = [...(options?.transfer ?? [])];
  if (buffers.some((each) => host.classOf(each) !== 'ArrayBuffer')) host.unsupported('transferring objects');
  check(value, new Set());
  try {
    const copy = deserialize(serialize(value));
    for (const buffer of buffers) host.detach(buffer);
    return copy;
  } catch (error) {
    const isFromGetter = error instanceof TypeError && error.message.startsWith('unable to serialize');
    throw isFromGetter ? refuse('Function') : error;
  }
}
// The bundler numbers a name that is also a global's.
Object.defineProperty(structuredClone, 'name', { value: 'structuredClone' });
