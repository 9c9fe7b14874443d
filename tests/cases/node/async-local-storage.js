const { AsyncLocalStorage, AsyncResource } = require('async_hooks');
const { EventEmitter } = require('events');
const fs = require('fs');

const storage = new AsyncLocalStorage();
const log = (where) => console.log(`${where}: ${storage.getStore()}`);
const emitter = new EventEmitter();
let reject;
const shared = new Promise((_, fail) => {
  reject = fail;
});

storage.run('a', async () => {
  process.nextTick(log, 'tick');
  queueMicrotask(() => log('microtask'));
  shared.then(null).then(String, () => log('second handler'));
  emitter.on('event', () => log('listener'));
  emitter.on('event', AsyncResource.bind(() => log('bound listener')));
  storage.exit(() => process.nextTick(log, 'outside'));
  await { then: (resolve) => storage.run('b', () => setImmediate(resolve)) };
  log('after await');
  await fs.promises.readFile(__filename);
  log('after reading');
  let turns = 0;
  const interval = setInterval(() => {
    log('interval');
    if (++turns === 2) clearInterval(interval);
  }, 1);
});
process.on('unhandledRejection', () => log('unhandled'));
storage.run('d', () => Promise.reject(new Error('lost')));
storage.run('c', () => {
  reject();
  emitter.emit('event');
});
log('script');
