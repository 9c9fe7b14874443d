// process is an EventEmitter for any event.
const listener = (value) => console.log('on ' + value);
process.on('custom', listener).prependOnceListener('custom', (value) => console.log('once ' + value));
console.log(process.listenerCount('custom'), process.emit('custom', 1), process.emit('custom', 2));
process.removeListener('custom', listener);
console.log(process.emit('custom', 3), process instanceof require('events'));
