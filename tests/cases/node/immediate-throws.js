// After a handled exception in an immediate, the rest of the batch runs before the pending tick.
process.on('uncaughtException', (error) => console.log('uncaught ' + error.message));
setImmediate(() => { process.nextTick(() => console.log('tick')); throw new Error('boom'); });
setImmediate(() => console.log('second'));
setImmediate(() => { console.log('third'); process.nextTick(() => console.log('last tick')); throw new Error('bang'); });
