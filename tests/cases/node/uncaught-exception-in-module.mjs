// An exception in a module's body is reported after the promise jobs that the body queued.
process.on('uncaughtException', (error, origin) => console.log('uncaught ' + error.message + ' ' + origin));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
setImmediate(() => console.log('immediate'));
throw new Error('boom');
