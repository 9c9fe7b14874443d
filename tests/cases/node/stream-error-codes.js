// A stream's errors have codes.
const stream = new (require('stream').PassThrough)();
stream.on('error', (error) => console.log(error.code));
stream.end('a');
stream.write('b');
