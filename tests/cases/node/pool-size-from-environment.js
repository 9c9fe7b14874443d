// With UV_THREADPOOL_SIZE=1 set before its first use, the pool runs jobs strictly in turn.
process.env.UV_THREADPOOL_SIZE = 1;
const crypto = require('crypto');
crypto.pbkdf2('secret', 'salt', 40000, 64, 'sha512', () => console.log('slow'));
crypto.pbkdf2('secret', 'salt', 1, 64, 'sha512', () => console.log('quick'));
