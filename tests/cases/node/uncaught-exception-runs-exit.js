// A fatal exception emits exit with code 1, and nothing else runs.
process.on('exit', (code) => { console.log('exit ' + code); process.exit(0); });
process.on('beforeExit', () => console.log('beforeExit'));
setImmediate(() => { process.nextTick(() => console.log('tick')); throw new Error('boom'); });
setImmediate(() => console.log('second'));
