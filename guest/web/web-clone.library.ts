import { deserialize, serialize } from '@ungap/structured-clone';
import { host } from './host.ts';
import { domError } from './libraries.ts';
import { wordingOf } from './wording.ts';

/** The library's record of an object: a number for the kinds that it knows, and otherwise the class's name. */
const CLONEABLE = /^(\w+Array|ArrayBuffer|DataView|Boolean|Number|String|BigInt|-0)$/;

function firstFunction(value: unknown, seen = new Set<unknown>()): unknown {
  if (typeof value === 'function' || typeof value === 'symbol') return value;
  if (typeof value !== 'object' || value === null || seen.has(value)) return undefined;
  seen.add(value);
  return Object.values(value).reduce((found, each) => found ?? firstFunction(each, seen), undefined);
}

const refuse = (what: string) => domError('DataCloneError', wordingOf('notCloneable', what));

export function structuredClone<T>(value: T, options?: { transfer?: unknown[] }): T {
  if (options?.transfer?.length) host.unsupported('transferring objects');
  let records: ReturnType<typeof serialize>;
  try {
    records = serialize(value);
  } catch (error) {
    const isRefusal = error instanceof TypeError && error.message.startsWith('unable to serialize');
    throw isRefusal ? refuse(String(firstFunction(value) ?? 'A function')) : error;
  }
  for (const [kind] of records as unknown as [string | number][]) {
    if (typeof kind === 'string' && !CLONEABLE.test(kind)) throw refuse(`#<${kind}>`);
  }
  return deserialize(records);
}
