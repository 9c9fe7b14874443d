// process.exit() emits exit and stops at once: no finally block, tick or promise job runs.
process.on('exit', (code) => { console.log('exit ' + code); Promise.resolve().then(() => console.log('promise in exit')); });
process.on('beforeExit', () => console.log('beforeExit'));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
try { process.exit(0); } catch (error) { console.log('catch'); } finally { console.log('finally'); }
