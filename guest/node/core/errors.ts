import { host } from './host.ts';
import { load } from './libraries.ts';
import { version } from './version.ts';

export type NodeError = Error & { code: string };

/** One of Node's own errors, which have a `code`. */
export function codedError(code: string, message: string, Kind: ErrorConstructor = Error): NodeError {
  const error = Object.assign(new Kind(message), { code });
  const name = `${error.name} [${code}]`;
  error.stack = error.stack?.replace(error.name, name);
  if (version.namesErrorCodes) Object.defineProperty(error, 'name', { value: name, configurable: true });
  Object.defineProperty(error, 'toString', { value: () => `${name}: ${error.message}`, configurable: true });
  return error;
}

export function describeReceived(value: unknown): string {
  if (value === undefined || value === null) return String(value);
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value === 'object' && value.constructor?.name) return `an instance of ${value.constructor.name}`;
  const text = load('console-node').inspect(
    typeof value === 'string' && value.length > 28 ? `${value.slice(0, 25)}...` : value,
  );
  return typeof value === 'object' ? text : `type ${typeof value} (${text})`;
}

/** `expected` goes on from "must be", as in "of type string". */
export function invalidType(name: string, expected: string, value: unknown): NodeError {
  const received = version.namesErrorCodes ? `type ${typeof value}` : describeReceived(value);
  const subject = `"${name}" ${name.includes('.') ? 'property' : 'argument'}`;
  return codedError('ERR_INVALID_ARG_TYPE', `The ${subject} must be ${expected}. Received ${received}`, TypeError);
}

export function requireInteger(name: string, value: unknown, least = Number.NEGATIVE_INFINITY): number {
  if (typeof value !== 'number') throw invalidType(name, 'of type number', value);
  if (value >= least && Number.isInteger(value)) return value;
  const range = Number.isInteger(value) ? `>= ${least}` : 'an integer';
  const message = `The value of "${name}" is out of range. It must be ${range}. Received ${value}`;
  throw codedError('ERR_OUT_OF_RANGE', message, RangeError);
}

export const rejectListener = (value: unknown): never => {
  throw invalidType('listener', `of type ${version.namesErrorCodes ? 'Function' : 'function'}`, value);
};

export function rejectCallback(value: unknown, name = 'callback'): never {
  if (version.namesErrorCodes) throw codedError('ERR_INVALID_CALLBACK', 'Callback must be a function', TypeError);
  throw invalidType(name, 'of type function', value);
}

export class AbortError extends Error {
  constructor(signal?: AbortSignal) {
    super('The operation was aborted', { cause: signal?.reason });
    Object.assign(this, { code: 'ABORT_ERR', name: 'AbortError' });
  }
}

/** Linux's numbers, and libuv's words. */
const SYSTEM_ERRORS = {
  ENOENT: [2, 'no such file or directory'],
  EBADF: [9, 'bad file descriptor'],
  EEXIST: [17, 'file already exists'],
  ENOTDIR: [20, 'not a directory'],
  EISDIR: [21, 'illegal operation on a directory'],
  EINVAL: [22, 'invalid argument'],
  EPIPE: [32, 'broken pipe'],
  ENOTEMPTY: [39, 'directory not empty'],
  EADDRINUSE: [98, 'address already in use'],
  ECONNRESET: [104, 'connection reset by peer'],
  ECONNREFUSED: [111, 'connection refused'],
} as const;
export type SystemCode = keyof typeof SYSTEM_ERRORS;

/** `word` makes the message from libuv's description of the code. */
export function systemError(code: SystemCode, syscall: string, word: (text: string) => string, details = {}) {
  const [number, text] = SYSTEM_ERRORS[code];
  return Object.assign(new Error(word(text)), { errno: -number, code, syscall }, details);
}

/** What an unhandled rejection becomes when its reason is no error. */
export function wrapRejection(reason: unknown): unknown {
  const isObject = typeof reason === 'object' && reason !== null;
  if (isObject && Object.getOwnPropertyDescriptor(reason, 'stack')) return reason;
  const error = new Error(
    'This error originated either by throwing inside of an async function without a catch block, or by rejecting a ' +
      `promise which was not handled with .catch(). The promise rejected with the reason "${quietString(reason)}".`,
  );
  return Object.assign(error, { code: 'ERR_UNHANDLED_REJECTION', name: 'UnhandledPromiseRejection' });
}

/** A value as text, without running any of the snippet's code. */
export function quietString(value: unknown): string {
  if (Array.isArray(value)) return '[object Array]';
  return typeof value === 'object' && value !== null ? `#<${value.constructor?.name ?? 'Object'}>` : String(value);
}

/** Ends the run if an option that the model ignores is set. */
export function refuseOptions(api: string, options: unknown, names: string[]): void {
  const name = names.find((key) => (options as Record<string, unknown> | undefined)?.[key]);
  if (name) host.unsupported(`the ${name} option of ${api}`);
}
