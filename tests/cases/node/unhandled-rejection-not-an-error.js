// A rejection with a plain value is wrapped in an error that names it.
process.removeAllListeners('warning');
process.on('uncaughtException', (error, origin) => console.log(error.name, error.code, origin));
Promise.reject(42);
setImmediate(() => console.log('immediate'));
