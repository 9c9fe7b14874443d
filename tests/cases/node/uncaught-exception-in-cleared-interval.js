// An interval that clears itself drops its list, so after it throws, the next list runs before its ticks.
process.on('uncaughtException', (error) => console.log('uncaught ' + error));
const interval = setInterval(() => { clearInterval(interval); process.nextTick(() => console.log('tick')); throw 'boom'; }, 1);
setTimeout(() => console.log('next list'), 20);
for (const end = Date.now() + 40; Date.now() < end; );
