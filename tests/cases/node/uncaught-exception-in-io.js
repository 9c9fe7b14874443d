// After a handled exception in an I/O callback, its tick runs in the check phase.
process.on('uncaughtException', (error) => console.log('uncaught ' + error.message));
require('fs').stat(__filename, () => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  throw new Error('boom');
});
