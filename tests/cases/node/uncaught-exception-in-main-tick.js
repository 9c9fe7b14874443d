// A handled exception in a tick of the main script leaves the other ticks until a later drain.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
process.on('uncaughtException', (error) => console.log('uncaught ' + error.message));
setTimeout(() => console.log('timeout'), 1);
setImmediate(() => console.log('immediate'));
process.nextTick(() => { throw new Error('boom'); });
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
busy(5);
