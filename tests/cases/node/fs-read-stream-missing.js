// A read stream on a missing file emits error, and in current Node close.
const stream = require('fs').createReadStream('missing.txt');
stream.on('error', (error) => console.log('error ' + error.code));
stream.on('close', () => console.log('close'));
stream.on('data', () => console.log('data'));
