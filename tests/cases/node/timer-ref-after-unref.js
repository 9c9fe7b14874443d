// ref() undoes unref(), so the timer keeps the loop alive again.
const timer = setTimeout(() => console.log('ref again'), 30).unref();
setTimeout(() => console.log('never'), 200).unref();
setImmediate(() => timer.ref());
process.on('exit', () => console.log('exit'));
