// An unref'd interval ticks only while something else keeps the loop alive.
setInterval(() => console.log('interval'), 40).unref();
setTimeout(() => console.log('last ref'), 100);
process.on('exit', () => console.log('exit'));
