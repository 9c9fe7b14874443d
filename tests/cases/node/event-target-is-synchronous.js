// Node's EventTarget dispatches synchronously, and reports a listener's exception on a tick.
process.on('uncaughtException', (error) => console.log('uncaught ' + error.message));
const target = new EventTarget();
target.addEventListener('go', () => { Promise.resolve().then(() => console.log('promise')); throw new Error('boom'); });
target.addEventListener('go', () => console.log('second listener'));
target.dispatchEvent(new Event('go'));
console.log('dispatched');
