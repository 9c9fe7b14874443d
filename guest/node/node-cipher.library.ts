/** AES, for `crypto.createCipheriv`. */
import { cbc, ctr, ecb, gcm } from '@noble/ciphers/aes.js';
import { host } from './core/host.ts';
import { load } from './core/libraries.ts';

const core = load('node-core');
const { Buffer, toBuffer, encode } = load('node-buffer');
const { StringDecoder } = load('node-readline').stringDecoder;

const BLOCK = 16;
const UNPADDED = { disablePadding: true };

const openSslError = (reason: string, number: string) =>
  Object.assign(new Error(`error:${number}:Provider routines::${reason}`), {
    library: 'Provider routines',
    reason,
    code: `ERR_OSSL_${reason.toUpperCase().replace(/ /g, '_')}`,
  });

/** The package only converts whole messages, so each call converts all so far, and hands out what is new. */
class Cipher {
  readonly #mode: string;
  readonly #key: Buffer;
  readonly #iv: Buffer;
  readonly #direction: 'encrypt' | 'decrypt';
  #input: Buffer = Buffer.alloc(0);
  #handedOut = 0;
  #decoder?: InstanceType<typeof StringDecoder>;
  #associated?: Buffer;
  #tag?: Buffer;
  #pads: boolean;

  constructor(direction: 'encrypt' | 'decrypt', algorithm: unknown, key: unknown, iv: unknown) {
    const [, bits, mode = 'cbc'] = /^aes-?(128|192|256)(?:-(cbc|ecb|ctr|gcm))?$/i.exec(String(algorithm)) ?? [];
    if (!bits) host.unsupported(`the ${algorithm} cipher`);
    this.#direction = direction;
    this.#mode = mode.toLowerCase();
    this.#key = toBuffer(key, 'key');
    this.#iv = toBuffer(iv ?? '', 'iv');
    this.#pads = this.#worksInBlocks;
    if (this.#mode === 'gcm' ? this.#iv.length === 0 : this.#iv.length !== (this.#mode === 'ecb' ? 0 : BLOCK)) {
      throw Object.assign(new TypeError('Invalid initialization vector'), { code: 'ERR_CRYPTO_INVALID_IV' });
    }
    if (this.#key.length * 8 !== Number(bits)) {
      throw Object.assign(new RangeError('Invalid key length'), { code: 'ERR_CRYPTO_INVALID_KEYLEN' });
    }
  }

  get #worksInBlocks(): boolean {
    return this.#mode === 'cbc' || this.#mode === 'ecb';
  }

  #convert(input: Uint8Array, options?: typeof UNPADDED): Uint8Array {
    const [key, iv] = [Uint8Array.from(this.#key), Uint8Array.from(this.#iv)];
    if (this.#mode === 'gcm') return gcm(key, iv).encrypt(input).subarray(0, input.length);
    const cipher =
      this.#mode === 'ctr' ? ctr(key, iv) : this.#mode === 'cbc' ? cbc(key, iv, options) : ecb(key, options);
    return cipher[this.#direction](input);
  }

  #handOut(all: Uint8Array, encoding: BufferEncoding | undefined, isLast: boolean) {
    const fresh = Buffer.from(all.subarray(this.#handedOut));
    this.#handedOut = all.length;
    if (!encoding) return fresh;
    this.#decoder ??= new StringDecoder(encoding);
    return isLast ? this.#decoder.end(fresh) : this.#decoder.write(fresh);
  }

  update(data: unknown, inputEncoding?: string, encoding?: BufferEncoding) {
    this.#input = Buffer.concat([this.#input, toBuffer(data, 'data', inputEncoding)]);
    const { length } = this.#input;
    // The last block may turn out to hold the padding.
    const usable = this.#pads && this.#direction === 'decrypt' ? Math.max(length - 1, 0) : length;
    const ready = this.#input.subarray(0, this.#worksInBlocks ? usable - (usable % BLOCK) : length);
    return this.#handOut(this.#convert(ready, UNPADDED), encoding, false);
  }

  final(encoding?: BufferEncoding) {
    const input = this.#input;
    const isDecrypting = this.#direction === 'decrypt';
    const mustBeWhole = this.#worksInBlocks && (isDecrypting || !this.#pads);
    if (mustBeWhole && (input.length % BLOCK > 0 || (this.#pads && input.length === 0))) {
      throw openSslError('wrong final block length', '1C80006B');
    }
    let output: Uint8Array;
    try {
      output = this.#convert(input, this.#pads ? undefined : UNPADDED);
    } catch {
      throw openSslError('bad decrypt', '1C800064');
    }
    if (this.#mode === 'gcm') this.#authenticate(isDecrypting ? output : input);
    return this.#handOut(output, encoding, true);
  }

  #authenticate(plain: Uint8Array): void {
    const sealed = gcm(Uint8Array.from(this.#key), Uint8Array.from(this.#iv), this.#associated).encrypt(plain);
    const tag = encode(sealed.subarray(plain.length)) as Buffer;
    if (this.#direction === 'encrypt') this.#tag = tag;
    else if (!this.#tag?.equals(tag)) throw new Error('Unsupported state or unable to authenticate data');
  }

  setAutoPadding(pads?: boolean): this {
    this.#pads = Boolean(pads) && this.#worksInBlocks;
    return this;
  }
  setAAD(data: unknown): this {
    this.#associated = toBuffer(data, 'buffer');
    return this;
  }
  setAuthTag(tag: unknown, encoding?: string): this {
    this.#tag = toBuffer(tag, 'buffer', encoding);
    return this;
  }
  getAuthTag(): Buffer {
    if (!this.#tag) throw core.codedError('ERR_CRYPTO_INVALID_STATE', 'Invalid state for operation getAuthTag');
    return this.#tag;
  }
}
core.refuseStreaming(Cipher.prototype, 'a cipher');

export const createCipher = (...values: ConstructorParameters<typeof Cipher>) => new Cipher(...values);
