/** The errors of a proxy whose trap contradicts its target. */
import { brief, type Fault } from './fault.ts';

const NOT_CONFIGURABLE = 'which is either non-existent or configurable in the proxy target';

export const falsish = (trap: string, key: unknown) =>
  `'${trap}' on proxy: trap returned falsish for property '${String(key)}'`;

function contradiction(trap: string, target: object, key: PropertyKey, result: unknown): string | undefined {
  const own = Object.getOwnPropertyDescriptor(target, key);
  const property = `property '${String(key)}'`;
  const isAccessor = own !== undefined && 'get' in own;
  switch (trap) {
    case 'has':
      return own?.configurable
        ? `trap returned falsish for ${property} but the proxy target is not extensible`
        : `trap returned falsish for ${property} which exists in the proxy target as non-configurable`;
    case 'get':
      return isAccessor
        ? `${property} is a non-configurable accessor property on the proxy target and does not have a getter function, but the trap did not return 'undefined' (got '${brief(result)}')`
        : `${property} is a read-only and non-configurable data property on the proxy target but the proxy did not return its actual value (expected '${brief(own?.value)}' but got '${brief(result)}')`;
    case 'set':
      return `trap returned truish for ${property} which exists in the proxy target as a non-configurable and non-writable ${isAccessor ? 'accessor property without a setter' : 'data property with a different value'}`;
    case 'deleteProperty':
      return own?.configurable
        ? `trap returned truish for ${property} but the proxy target is non-extensible`
        : `trap returned truish for ${property} which is non-configurable in the proxy target`;
    case 'defineProperty':
      if (!own && !Object.isExtensible(target)) {
        return `trap returned truish for adding ${property}  to the non-extensible proxy target`;
      }
      return own?.configurable === false
        ? `trap returned truish for adding ${property}  that is incompatible with the existing property in the proxy target`
        : `trap returned truish for defining non-configurable ${property} ${NOT_CONFIGURABLE}`;
    case 'getOwnPropertyDescriptor':
      if (result === undefined) {
        return `trap returned undefined for ${property} which ${own?.configurable ? 'exists in the non-extensible' : 'is non-configurable in the'} proxy target`;
      }
      if (typeof result !== 'object' || result === null) {
        return `trap returned neither object nor undefined for ${property}`;
      }
      return (own ? own.configurable : Object.isExtensible(target))
        ? `trap reported non-configurability for ${property} ${NOT_CONFIGURABLE}`
        : `trap returned descriptor for ${property} that is incompatible with the existing property in the proxy target`;
    case 'ownKeys':
      return `trap result did not include '${String(key)}'`;
    case 'isExtensible':
      return `trap result does not reflect extensibility of proxy target (which is '${!result}')`;
    case 'preventExtensions':
      return 'trap returned truish but the proxy target is extensible';
    case 'getPrototypeOf':
      return typeof result === 'object' || typeof result === 'function'
        ? 'proxy target is non-extensible but the trap did not return its actual prototype'
        : 'trap returned neither object nor null';
    default:
      return 'trap returned truish for setting a new prototype on the non-extensible proxy target';
  }
}

export function wordContradiction({ subject, key = '' }: Fault, trap: string): string {
  const [target, result] = subject as [object, unknown];
  return `'${trap}' on proxy: ${contradiction(trap, target, key, result)}`;
}
