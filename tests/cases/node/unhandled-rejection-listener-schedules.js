// All pending rejections are reported before the ticks and promise jobs that their listeners queue.
process.on('unhandledRejection', (reason) => {
  console.log('unhandled ' + reason);
  process.nextTick(() => console.log('tick ' + reason));
  Promise.resolve().then(() => console.log('promise ' + reason));
});
setImmediate(() => { Promise.reject('a'); Promise.reject('b'); });
setImmediate(() => console.log('second immediate'));
