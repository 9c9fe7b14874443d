import * as bundled from 'buffer';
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
  if (encoding !== 'base64url') return withCodes(() => decode.call(this, encoding, start, end));
  return decode.call(this, 'base64', start, end).replace(/=+$/, '').replace(/\+/g, '-').replace(/\//g, '_');
};
Buffer.from = ((value: string, encoding?: string, length?: number) =>
  withCodes(
    () => Reflect.apply(from, Buffer, [value, encoding === 'base64url' ? 'base64' : encoding, length]),
    value,
  )) as typeof from;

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
