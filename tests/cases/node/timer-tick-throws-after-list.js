// When a tick throws after a list of timers, Node 10 calls the list again, which runs the remaining ticks.
process.on('uncaughtException', (error) => console.log('uncaught ' + error));
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => { throw 'boom'; });
  process.nextTick(() => console.log('second tick'));
}, 50);
