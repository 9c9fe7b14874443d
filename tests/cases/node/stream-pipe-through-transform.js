// Events along a pipe of three streams.
const { Readable, Transform, Writable } = require('stream');
const letters = ['a', 'b', null];
const source = new Readable({ objectMode: true, read() { this.push(letters.shift()); } });
const upper = new Transform({ objectMode: true, transform(chunk, encoding, done) { console.log('transform ' + chunk); done(null, chunk.toUpperCase()); } });
const sink = new Writable({ objectMode: true, write(chunk, encoding, done) { console.log('write ' + chunk); done(); } });
source.on('end', () => console.log('source end'));
upper.on('end', () => console.log('transform end'));
sink.on('finish', () => console.log('sink finish'));
source.pipe(upper).pipe(sink);
Promise.resolve().then(() => console.log('promise'));
