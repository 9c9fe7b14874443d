import * as bundled from 'buffer';
import { host } from './core/host.ts';
import { load } from './core/libraries.ts';
import { version } from './core/version.ts';

const core = load('node-core');
export const { Buffer } = bundled;

const SOURCES = 'of type string or an instance of Buffer, ArrayBuffer, or Array or an Array-like Object';

/** The package throws what Node 10 did, but without the codes. */
function withCodes<T>(work: () => T, source?: unknown): T {
  try {
    return work();
  } catch (error) {
    const message = error instanceof TypeError ? error.message : '';
    if (message.startsWith('Unknown encoding')) throw core.codedError('ERR_UNKNOWN_ENCODING', message, TypeError);
    if (!/^The (first|"value") argument/.test(message)) throw error;
    const modern = `The first argument must be ${SOURCES}. Received ${core.describeReceived(source)}`;
    throw core.codedError('ERR_INVALID_ARG_TYPE', version.namesErrorCodes ? message : modern, TypeError);
  }
}

// The package predates `base64url`, though its `base64` already reads that alphabet.
const { toString: decode } = Buffer.prototype;
const { from } = Buffer;
Buffer.prototype.toString = function (this: Buffer, encoding?: string, start?: number, end?: number) {
  if (encoding === 'base64url') {
    return decode.call(this, 'base64', start, end).replace(/=+$/, '').replace(/\+/g, '-').replace(/\//g, '_');
  }
  const text = withCodes(() => decode.call(this, encoding, start, end));
  if (!text.includes('\uFFFD') || !/^utf-?8$/i.test(encoding ?? 'utf8')) return text;
  // It replaces each byte of an unfinished character, not the character.
  return new (load('web-encoding').TextDecoder)('utf-8', { ignoreBOM: true }).decode(this.subarray(start, end));
};
Buffer.from = ((value: string, encoding?: string, length?: number) =>
  withCodes(
    () => Reflect.apply(from, Buffer, [value, encoding === 'base64url' ? 'base64' : encoding, length]),
    value,
  )) as typeof from;

let hasWarned = false;

/** The package calls this from `Buffer` itself. */
export function warnOfConstructor(): void {
  if (hasWarned) return;
  hasWarned = true;
  core.emitWarning(
    'Buffer() is deprecated due to security and usability issues. Please use the Buffer.alloc(), ' +
      'Buffer.allocUnsafe(), or Buffer.from() methods instead.',
    'DeprecationWarning',
    'DEP0005',
  );
}

// `subarray` and `map` would call that constructor too.
function FastBuffer(...values: [ArrayBuffer, number?, number?]) {
  return Object.setPrototypeOf(new Uint8Array(...values), Buffer.prototype);
}
Object.defineProperty(Buffer, Symbol.species, { value: FastBuffer, configurable: true });

const { alloc, isEncoding } = Buffer;
Buffer.isEncoding = ((name: string) => name === 'base64url' || isEncoding(name)) as typeof isEncoding;
Buffer.alloc = (size, ...rest) => {
  if (size < 0) throw outOfRange('size', `>= 0 && <= ${Number.MAX_SAFE_INTEGER}`, size);
  return alloc(size, ...rest);
};
if (host.major >= 26) Buffer.poolSize = 64 * 1024;

const outOfRange = (name: string, range: string, value: unknown) =>
  core.codedError(
    'ERR_OUT_OF_RANGE',
    `The value of "${name}" is out of range. It must be ${range}. Received ${value}`,
    RangeError,
  );

/** For `readUInt8`, `writeInt16BE` and their like. */
function checkBounds(name: string, [, action, unsigned, bits]: string[]): void {
  const original = Reflect.get(Buffer.prototype, name);
  const size = Number(bits) / 8;
  const [least, most] = unsigned ? [0, 256 ** size - 1] : [-(256 ** size) / 2, 256 ** size / 2 - 1];
  Reflect.set(Buffer.prototype, name, function (this: Buffer, ...values: number[]) {
    const [value = 0, offset = 0] = action === 'write' ? values : [0, ...values];
    if (value < least || value > most) throw outOfRange('value', `>= ${least} and <= ${most}`, value);
    if (this.length < size) {
      throw core.codedError('ERR_BUFFER_OUT_OF_BOUNDS', 'Attempt to access memory outside buffer bounds', RangeError);
    }
    if (offset < 0 || offset > this.length - size)
      throw outOfRange('offset', `>= 0 and <= ${this.length - size}`, offset);
    return original.apply(this, values);
  });
}
for (const name of Object.keys(Buffer.prototype)) {
  const parts = /^(read|write)(U?)[iI]nt(8|16|32)/.exec(name);
  if (parts) checkBounds(name, parts);
}

const inspectBytes: () => string = Reflect.get(Buffer.prototype, 'inspect');
Reflect.set(Buffer.prototype, Symbol.for('nodejs.util.inspect.custom'), function (this: Buffer) {
  const more = this.length - bundled.INSPECT_MAX_BYTES;
  const text = inspectBytes.call(this);
  return host.major > 10 ? text.replace('... >', `... ${more} more byte${more > 1 ? 's' : ''}>`) : text;
});

core.fit('buffer.Buffer', Buffer);
core.fit('buffer.Buffer.prototype', Buffer.prototype);

export const buffer = core.fit('buffer', {
  Buffer,
  kMaxLength: bundled.kMaxLength,
  INSPECT_MAX_BYTES: bundled.INSPECT_MAX_BYTES,
  atob: (text: string) => load('web-encoding').atob(text),
  btoa: (text: string) => load('web-encoding').btoa(text),
});

/** Text or bytes as a Buffer; `name` is the argument's, for the error. */
export function toBuffer(data: unknown, name: string, encoding?: string | null): Buffer {
  if (typeof data === 'string') return Buffer.from(data, (encoding ?? 'utf8') as BufferEncoding);
  if (ArrayBuffer.isView(data)) return Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  throw core.invalidType(name, 'of type string or an instance of Buffer, TypedArray, or DataView', data);
}

/** Bytes as text, if an encoding is given. */
export const encode = (bytes: Uint8Array, encoding?: string | null) =>
  encoding && encoding !== 'buffer' ? Buffer.from(bytes).toString(encoding as BufferEncoding) : Buffer.from(bytes);
