// A handled exception in a queueMicrotask callback does not interrupt the microtask queue.
process.on('uncaughtExceptionMonitor', (error) => console.log('monitor ' + error.message));
process.on('uncaughtException', (error) => console.log('uncaught ' + error.message));
queueMicrotask(() => { process.nextTick(() => console.log('tick')); throw new Error('boom'); });
queueMicrotask(() => console.log('next microtask'));
