// Buffers, paths and util's formatting.
const util = require('util');
const path = require('path');
console.log(Buffer.from('héllo'), Buffer.from('aGk=', 'base64').toString(), Buffer.concat([Buffer.alloc(1), Buffer.from([255])]));
console.log(path.join('/a/b', '../c', 'd.txt'), path.extname('x.tar.gz'), path.relative('/a/b', '/a/c'));
console.log(util.format('%s is %d', 'n', 4), util.inspect({ a: { b: { c: {} } } }, { depth: 0 }), util.types.isPromise(Promise.resolve()));
console.log(util.isDeepStrictEqual([1, { a: 2 }], [1, { a: 2 }]), require('crypto').createHash('sha256').update('a').digest('hex').slice(0, 8));
