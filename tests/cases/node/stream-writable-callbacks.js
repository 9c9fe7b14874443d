// A synchronous write still calls back on a tick, and finish follows.
const stream = new (require('stream').Writable)({ write(chunk, encoding, done) { console.log('write ' + chunk); done(); } });
for (const event of ['prefinish', 'finish', 'close']) stream.on(event, () => console.log(event));
stream.write('a', () => console.log('callback a'));
stream.end('b', () => console.log('end callback'));
process.nextTick(() => { console.log('tick 1'); process.nextTick(() => console.log('tick 2')); });
