// promisify knows the timers; callbackify calls back on a tick after the promise job.
const util = require('util');
util.promisify(setTimeout)(10, 'slept').then(console.log);
util.callbackify(async () => 'value')((error, value) => console.log('callback', error, value));
util.promisify((callback) => callback(null, 'promisified'))().then(console.log);
Promise.resolve().then(() => {}).then(() => {}).then(() => console.log('third promise job'));
