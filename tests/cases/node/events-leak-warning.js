// The eleventh listener emits a warning, on a tick.
process.removeAllListeners('warning');
process.on('warning', (warning) => console.log(warning.name, warning.count, warning.type));
const emitter = new (require('events'))();
for (let i = 0; i < 12; i++) emitter.on('data', () => {});
console.log('added');
