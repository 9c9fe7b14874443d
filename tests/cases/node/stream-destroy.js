// destroy emits error and close on a tick.
const stream = new (require('stream').Readable)({ read() {} });
stream.on('error', (error) => console.log('error ' + error.message));
stream.on('close', () => console.log('close'));
Promise.resolve().then(() => console.log('promise'));
stream.destroy(new Error('boom'));
console.log('destroyed ' + stream.destroyed);
