// With four slow jobs in the pool, a quick request waits until one of them is done.
const crypto = require('crypto');
let done = 0;
for (let i = 0; i < 4; i++) crypto.pbkdf2('secret', 'salt', 60000, 64, 'sha512', () => done++);
require('fs').stat(__filename, () => console.log('stat after a hash: ' + (done > 0)));
setImmediate(() => console.log('immediate'));
