// Jobs on different threads finish by their length, not their order.
const crypto = require('crypto');
crypto.pbkdf2('secret', 'salt', 100000, 64, 'sha512', () => console.log('slow'));
crypto.pbkdf2('secret', 'salt', 2, 8, 'sha256', (error, key) => console.log('quick ' + key.toString('hex')));
