// events.on buffers events for a for-await loop.
const { EventEmitter, on } = require('events');
const emitter = new EventEmitter();
(async () => {
  for await (const [value] of on(emitter, 'data')) { console.log('got ' + value); if (value === 3) break; }
  console.log('listeners ' + emitter.listenerCount('data'));
})();
emitter.emit('data', 1);
emitter.emit('data', 2);
process.nextTick(() => console.log('tick'));
setImmediate(() => { emitter.emit('data', 3); console.log('emitted'); });
