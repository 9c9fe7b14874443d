/** The parts of `crypto` that tutorials use to fill the thread pool. Results are real, but random values are seeded. */
import { hmac } from '@noble/hashes/hmac.js';
import { md5, sha1 } from '@noble/hashes/legacy.js';
import { pbkdf2 as derive } from '@noble/hashes/pbkdf2.js';
import { sha224, sha256, sha384, sha512 } from '@noble/hashes/sha2.js';
import type { CHash } from '@noble/hashes/utils.js';
import { host } from './core/host.ts';
import { load } from './core/libraries.ts';
import { type Jobs, runSync, runWithCallback, takeCallback } from './core/pool.ts';

const core = load('node-core');
const { Buffer, toBuffer, encode } = load('node-buffer');

const HASHES: Record<string, CHash> = { md5, sha1, sha224, sha256, sha384, sha512 };
// Hashing in the interpreter is a thousand times slower than in Node, so keys that take more rounds are stand-ins.
const MOST_REAL_ROUNDS = 100;
const MILLISECONDS_PER_ROUND = 0.0005;

const hashOf = (name: unknown) =>
  HASHES[String(name).toLowerCase().replace('-', '')] ?? host.unsupported(`the ${name} hash`);

class Hash {
  private readonly state: { update(bytes: Uint8Array): unknown; digest(): Uint8Array };

  constructor(state: Hash['state']) {
    this.state = state;
  }

  update(data: unknown, encoding?: string): this {
    this.state.update(toBuffer(data, 'data', encoding));
    return this;
  }

  digest(encoding?: string) {
    return encode(this.state.digest(), encoding);
  }
}
core.refuseStreaming(Hash.prototype, 'a hash');
core.fit('crypto.Hash.prototype', Hash.prototype);

const count = (name: string, value: unknown) => core.requireInteger(name, value, 0);

/** The same inputs give the same key, and others another, but it is not the key that Node would give. */
function standIn(api: string, secret: Buffer, salt: Buffer, effort: number, length: number): Buffer {
  host.note('stand-in-key', 0, api);
  return Buffer.from(
    length > 0 ? derive(sha256, secret, Buffer.from(`${effort}:${salt.toString('hex')}`), { c: 1, dkLen: length }) : [],
  );
}

function* pbkdf2(password: unknown, given: unknown, iterations: unknown, keylen: unknown, digest?: unknown): Jobs {
  const [secret, salt] = [toBuffer(password, 'password'), toBuffer(given, 'salt')];
  const [c, dkLen] = [count('iterations', iterations), count('keylen', keylen)];
  if (typeof digest !== 'string') throw core.invalidType('digest', 'of type string', digest);
  const hash = hashOf(digest);
  const rounds = c * Math.ceil(dkLen / hash.outputLen);
  yield rounds * MILLISECONDS_PER_ROUND;
  if (rounds > MOST_REAL_ROUNDS || rounds === 0) return standIn('pbkdf2', secret, salt, c * hash.outputLen, dkLen);
  return Buffer.from(derive(hash, secret, salt, { c, dkLen }));
}

function* scrypt(password: unknown, given: unknown, keylen: unknown, options?: unknown): Jobs {
  const [secret, salt, length] = [toBuffer(password, 'password'), toBuffer(given, 'salt'), count('keylen', keylen)];
  const {
    cost = 16384,
    blockSize = 8,
    parallelization = 1,
    N = cost,
    r = blockSize,
    p = parallelization,
  } = Object(options);
  yield (N * r * p * MILLISECONDS_PER_ROUND) / 2;
  return standIn('scrypt', secret, salt, N * r * p, length);
}

function fillRandomly<Target extends ArrayBufferView>(target: Target): Target {
  const bytes = toBuffer(target, 'buffer');
  for (let index = 0; index < bytes.length; index++) bytes[index] = Math.random() * 256;
  return target;
}

function* randomBytes(size: unknown): Jobs {
  const bytes = Buffer.alloc(count('size', size));
  yield bytes.length / 1e6;
  return fillRandomly(bytes);
}

function* randomFill(target: ArrayBufferView, offset?: unknown): Jobs {
  if (offset !== undefined) host.unsupported('crypto.randomFill with an offset');
  yield toBuffer(target, 'buf').length / 1e6;
  return fillRandomly(target);
}

function randomUUID(): string {
  const digit = (range: number) => Math.floor(Math.random() * range);
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (kind) =>
    (kind === 'x' ? digit(16) : 8 + digit(4)).toString(16),
  );
}

function inPool(start: (...values: never[]) => Jobs, values: unknown[]): void {
  const callback = takeCallback(values);
  runWithCallback(Reflect.apply(start, undefined, values), { kind: 'crypto', detail: start.name, callback });
}

export const crypto = core.fit('crypto', {
  pbkdf2: (...values: unknown[]) => inPool(pbkdf2, values),
  pbkdf2Sync: (...values: Parameters<typeof pbkdf2>) => runSync(pbkdf2(...values)),
  scrypt: (...values: unknown[]) => inPool(scrypt, values),
  scryptSync: (...values: Parameters<typeof scrypt>) => runSync(scrypt(...values)),
  randomBytes: (size: unknown, callback?: unknown) =>
    callback === undefined ? runSync(randomBytes(size)) : inPool(randomBytes, [size, callback]),
  randomFill: (...values: unknown[]) => inPool(randomFill, values),
  randomFillSync: (...values: Parameters<typeof randomFill>) => runSync(randomFill(...values)),
  randomInt(first: number, second?: number, callback?: unknown) {
    if (typeof (callback ?? second) === 'function') host.unsupported('crypto.randomInt with a callback');
    const [least, limit] = second === undefined ? [0, first] : [first, second];
    return least + Math.floor(Math.random() * (limit - least));
  },
  randomUUID,
  getRandomValues: fillRandomly,
  createHash: (name: unknown) => new Hash(hashOf(name).create()),
  createHmac: (name: unknown, key: unknown) => new Hash(hmac.create(hashOf(name), toBuffer(key, 'key'))),
  createCipheriv: (name: unknown, key: unknown, iv: unknown) =>
    load('node-cipher').createCipher('encrypt', name, key, iv),
  createDecipheriv: (name: unknown, key: unknown, iv: unknown) =>
    load('node-cipher').createCipher('decrypt', name, key, iv),
  hash: (name: unknown, data: unknown, encoding = 'hex') => encode(hashOf(name)(toBuffer(data, 'data')), encoding),
  timingSafeEqual: (a: unknown, b: unknown) => toBuffer(a, 'buf1').equals(toBuffer(b, 'buf2')),
});

export const webCrypto = {
  randomUUID,
  getRandomValues: fillRandomly,
  get subtle(): never {
    return host.unsupported('crypto.subtle');
  },
};
