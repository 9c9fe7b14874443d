// pbkdf2Sync runs on the main thread, so it makes a timer late.
const crypto = require('crypto');
setTimeout(() => console.log('timeout'), 5);
setImmediate(() => console.log('immediate'));
console.log(crypto.pbkdf2Sync('secret', 'salt', 60000, 64, 'sha512').length);
