// events.once resolves in a promise job; an error event without a listener throws.
const EventEmitter = require('events');
const emitter = new EventEmitter();
EventEmitter.once(emitter, 'ready').then((values) => console.log('once', values));
Promise.resolve().then(() => console.log('job 1')).then(() => console.log('job 2')).then(() => console.log('job 3')).then(() => console.log('job 4'));
emitter.emit('ready', 1, 2);
try { emitter.emit('error', new Error('boom')); } catch (error) { console.log('thrown ' + error.message); }
try { emitter.emit('error', 'text'); } catch (error) { console.log(error.code); }
