// With three slow jobs in the pool, a file read passes them on the fourth thread.
const crypto = require('crypto');
for (let i = 0; i < 3; i++) crypto.pbkdf2('secret', 'salt', 100000, 64, 'sha512', () => console.log('hash'));
require('fs').readFile(__filename, () => console.log('readFile'));
