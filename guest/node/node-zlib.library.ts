/** `zlib`. Each chunk is a job for the pool, and so is each further 16 kB of its output. */
import {
  Z_BUF_ERROR,
  Z_FINISH,
  Z_NO_FLUSH,
  Z_OK,
  Z_STREAM_END,
  ZStream,
  zlibDeflate,
  zlibDeflateInit2,
  zlibInflate,
  zlibInflateInit2,
} from 'pako';
import { type Callback, host } from './core/host.ts';
import { load } from './core/libraries.ts';
import { type Jobs, runInPool, takeCallback } from './core/pool.ts';

const core = load('node-core');
const { Buffer, toBuffer } = load('node-buffer');

const CHUNK_SIZE = 16 * 1024;
const MILLISECONDS_PER_BYTE = 1e-5;
/** zlib's `windowBits` also choose the wrapper. */
const FORMATS = { Deflate: 15, Gzip: 31, DeflateRaw: -15, Inflate: 15, Gunzip: 31, InflateRaw: -15, Unzip: 47 };
type Format = keyof typeof FORMATS;
type Options = { level?: number } | undefined;

class Codec {
  readonly #state = new ZStream();
  readonly #compresses: boolean;

  constructor(format: Format, options: Options) {
    core.refuseOptions(
      'zlib',
      options,
      Object.keys(options ?? {}).filter((name) => name !== 'level'),
    );
    this.#compresses = /^(Deflate|Gzip)/.test(format);
    if (this.#compresses) zlibDeflateInit2(this.#state, options?.level ?? -1, 8, FORMATS[format], 8, 0);
    else zlibInflateInit2(this.#state, FORMATS[format]);
    this.#state.avail_out = 0;
  }

  feed(input: Uint8Array): void {
    Object.assign(this.#state, { input, next_in: 0, avail_in: input.length });
  }

  /** The output that fits into the current buffer, and whether there may be more. */
  step(isLast: boolean): { output: Buffer; isFull: boolean } {
    const state = this.#state;
    if (state.avail_out === 0) {
      Object.assign(state, { output: new Uint8Array(CHUNK_SIZE), next_out: 0, avail_out: CHUNK_SIZE });
    }
    const start = state.next_out;
    const errno: number = (this.#compresses ? zlibDeflate : zlibInflate)(state, isLast ? Z_FINISH : Z_NO_FLUSH);
    const isFull = state.avail_out === 0;
    if (errno === Z_STREAM_END && state.avail_in > 0) host.unsupported('data after the end of a compressed stream');
    if (errno !== Z_OK && errno !== Z_BUF_ERROR && errno !== Z_STREAM_END) {
      throw Object.assign(new Error(state.msg), { errno, code: 'Z_DATA_ERROR' });
    }
    if (isLast && !isFull && errno !== Z_STREAM_END) {
      throw Object.assign(new Error('unexpected end of file'), { errno: Z_BUF_ERROR, code: 'Z_BUF_ERROR' });
    }
    return { output: Buffer.from(state.output.subarray(start, state.next_out)), isFull };
  }
}

function convertSync(format: Format, data: unknown, options: Options): Buffer {
  const [codec, input] = [new Codec(format, options), toBuffer(data, 'buffer')];
  const outputs = [];
  codec.feed(input);
  for (let more = true; more; ) {
    const { output, isFull } = codec.step(true);
    outputs.push(output);
    more = isFull;
  }
  host.spend(input.length * MILLISECONDS_PER_BYTE);
  return Buffer.concat(outputs);
}

function createStream(format: Format, options: Options, callback?: Callback) {
  if (host.major < 18) host.unsupported('zlib streams on Node 10');
  const codec = new Codec(format, options);
  let resume: (() => void) | undefined;

  function convert(chunk: Buffer, done: () => void): void {
    const isLast = stream.writableEnded && stream.writableLength === chunk.length;
    function* job(): Jobs {
      yield chunk.length * MILLISECONDS_PER_BYTE;
      return codec.step(isLast);
    }
    const submit = () =>
      runInPool(job(), { kind: 'zlib', detail: format, callback }, (error, result) => {
        if (error) return void stream.destroy(error as Error);
        const { output, isFull } = result as ReturnType<Codec['step']>;
        const hasRoom = stream.destroyed || output.length === 0 || stream.push(output);
        if (stream.destroyed || !isFull) done();
        else if (hasRoom || host.major < 20) submit();
        else resume = submit;
      });
    codec.feed(chunk);
    submit();
  }

  const { Transform } = core.streams();
  const stream = new Transform({
    transform: (chunk, _, done) => convert(chunk, done),
    flush: (done) => convert(Buffer.alloc(0), done),
    final: (done) => done(),
    read(size) {
      const waiting = resume;
      resume = undefined;
      waiting?.();
      Transform.prototype._read.call(this, size);
    },
  });
  for (const name of ['flush', 'params', 'reset', 'close']) {
    Reflect.set(stream, name, () => host.unsupported(`${name} on a zlib stream`));
  }
  return stream;
}

function convertLater(format: Format, values: unknown[]): void {
  const callback = takeCallback(values);
  const stream = createStream(format, values[1] as Options, callback);
  const outputs: Buffer[] = [];
  stream.on('data', (output) => outputs.push(output));
  stream.on('error', (error) => host.callBack(callback, undefined, error));
  stream.on('end', () => host.callBack(callback, undefined, null, Buffer.concat(outputs)));
  stream.end(values[0]);
}

const members = (Object.keys(FORMATS) as Format[]).map((format) => {
  const name = format.charAt(0).toLowerCase() + format.slice(1);
  return {
    [`create${format}`]: (options: Options) => createStream(format, options),
    [name]: (...values: unknown[]) => convertLater(format, values),
    [`${name}Sync`]: (data: unknown, options: Options) => convertSync(format, data, options),
  };
});

export const zlib = core.fit('zlib', Object.assign({}, ...members));
