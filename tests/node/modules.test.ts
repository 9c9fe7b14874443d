import { describe } from 'vitest';
import { lines, testLikeNode } from '../language/like-node.ts';

describe('querystring and url', () => {
  testLikeNode(
    lines(`
      const qs = require('querystring'); console.log(qs.parse('a=1&b=x+y&a=%E4%B8%AD&c&=d&&e=%zz%ff&f=1=2'), qs.parse('a-1|b-2', '|', '-'), qs.parse('a=1&b=2', null, null, { maxKeys: 1 }), qs.parse())
      const qs = require('querystring'); console.log(qs.stringify({ a: [1, 'x y'], b: null, c: {}, d: NaN, e: [], é: true }), qs.stringify({ a: 1, b: 2 }, '|', '-'), qs.escape('a b&'), qs.unescape('a+%20'))
      const url = require('url'); process.noDeprecation = true; console.log(url.parse('http://Me:pw@Example.com:8080/a/b.html?q=%E7%A8%8B&r=1#part'), url.parse('/a?b=1&b=2', true), url.parse('/a', true).query, url.parse('//host/a', false, true).host)
      const url = require('url'); console.log(url.format({ protocol: 'https', host: 'a.com', pathname: 'b', query: { c: [1, 2] } }), url.format(new URL('http://a.com/?b')))`),
  );
});

describe('ciphers', () => {
  testLikeNode(
    lines(`
      const { createCipheriv, createDecipheriv } = require('crypto'); for (const name of ['aes-128-cbc', 'aes-128-ctr', 'aes-128-ecb', 'aes128']) for (const encoding of ['hex', 'base64']) { const keys = [name, Buffer.alloc(16, 1), name.endsWith('ecb') ? null : Buffer.alloc(16, 2)], a = createCipheriv(...keys), b = createDecipheriv(...keys); const parts = [a.update('héllo, a text of more than a block', 'utf8', encoding), a.update('!', 'utf8', encoding), a.final(encoding)]; console.log(parts, b.update(parts.join(''), encoding, 'utf8'), b.final('utf8')); }
      const { createCipheriv, createDecipheriv } = require('crypto'), keys = ['aes-256-gcm', 'k'.repeat(32), 'i'.repeat(12)]; const a = createCipheriv(...keys).setAAD(Buffer.from('x')), sealed = a.update('secret'); console.log(sealed, a.final(), a.getAuthTag()); for (const extra of 'xy') { const b = createDecipheriv(...keys).setAuthTag(a.getAuthTag()).setAAD(Buffer.from(extra)); console.log(b.update(sealed, null, 'utf8'), b.final('utf8')); }
      require('crypto').createCipheriv('aes-128-cbc', 'short', Buffer.alloc(16))
      require('crypto').createDecipheriv('aes-128-cbc', Buffer.alloc(16), 'short')
      const b = require('crypto').createDecipheriv('aes-128-cbc', Buffer.alloc(16), Buffer.alloc(16)); b.update(Buffer.alloc(16)); b.final()
      const b = require('crypto').createDecipheriv('aes-128-cbc', Buffer.alloc(16), Buffer.alloc(16)); b.update(Buffer.alloc(3)); b.final()`),
  );
});

describe('zlib', () => {
  testLikeNode(
    lines(`
      const zlib = require('zlib'), text = 'hello world, '.repeat(50); for (const [a, b] of [['gzip', 'gunzip'], ['deflate', 'inflate'], ['deflateRaw', 'inflateRaw'], ['gzip', 'unzip']]) { const packed = zlib[a + 'Sync'](text); console.log(packed.toString('hex'), String(zlib[b + 'Sync'](packed)) === text); }
      const zlib = require('zlib'); console.log(zlib.gunzipSync(zlib.gzipSync(Buffer.alloc(50000, 'ab'), { level: 9 })).length)
      require('zlib').gunzipSync(Buffer.from('not gzip'))
      const zlib = require('zlib'); zlib.inflateSync(zlib.deflateSync('abcdef').subarray(0, 5))
      const zlib = require('zlib'), { promisify } = require('util'); console.log((await promisify(zlib.gunzip)(await promisify(zlib.gzip)(Buffer.alloc(50000, 'ab')))).length); await promisify(zlib.gunzip)('no gzip')`),
  );
});

describe('loading', () => {
  testLikeNode(
    lines(`
      console.log(require.resolve.paths('fs'), require.resolve.name)
      await import('https://example.com/a.js')`),
  );
});

describe('printing and errors', () => {
  testLikeNode(
    lines(`
      console.log(new AbortController(), new TextEncoder(), new TextDecoder(), structuredClone)
      const all = new URLSearchParams('page=3&limit=10&category=nodejs&category=javascript'), keys = all.keys(); keys.next(); console.log(all, keys, all.entries(), new URL('http://a.b/?c=1'))
      const emitter = new (require('events'))().once('a', function listener() {}); console.log(emitter.rawListeners('a'), Symbol.dispose, Symbol.asyncDispose)
      const { Buffer } = require('buffer'); console.log(Buffer.alloc(51), Buffer.alloc(60), Buffer.poolSize, Buffer.isEncoding('base64url'))
      const bytes = require('buffer').Buffer.from([0xe4, 0xbd, 0x61]); console.log(escape(bytes), bytes.subarray(1), bytes.map((byte) => byte + 1))
      const event = new CustomEvent('a', { cancelable: true }); event.preventDefault(); console.log(require('util').inspect(event).split('timeStamp')[0].split(/[ ,]+|[^ -~]/).filter(Boolean))
      console.log(console)
      require('buffer').Buffer.alloc(-1)
      require('buffer').Buffer.alloc(1).readUInt16BE(0)
      require('buffer').Buffer.alloc(4).readInt16LE(3)
      require('buffer').Buffer.alloc(1).writeInt8(200)
      console.log(require('path').format({ name: 'a', ext: 'txt' })); require('path').join(1)`),
  );
});
