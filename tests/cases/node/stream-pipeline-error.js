// An error in a pipeline destroys every stream and rejects its promise.
const { Readable, Writable } = require('stream');
const source = Readable.from(['a', 'b']);
const sink = new Writable({ write(chunk, encoding, done) { done(new Error('full')); } });
source.on('close', () => console.log('source close'));
sink.on('close', () => console.log('sink close'));
require('stream/promises').pipeline(source, sink).catch((error) => console.log('rejected ' + error.message));
setImmediate(() => console.log('immediate'));
