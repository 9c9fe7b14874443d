// After a handled exception in the main script, its ticks and promise jobs run late.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
process.on('uncaughtException', (error, origin) => console.log('uncaught ' + error.message + ' ' + origin));
setTimeout(() => console.log('timeout'), 1);
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
busy(5);
throw new Error('boom');
