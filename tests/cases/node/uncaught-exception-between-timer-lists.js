// After a timer throws, its ticks wait for the rest of its list, but not for the next list.
process.on('uncaughtException', (error) => console.log('uncaught ' + error));
setTimeout(() => { process.nextTick(() => console.log('tick')); throw 'boom'; }, 1);
setTimeout(() => console.log('next list'), 20);
for (const end = Date.now() + 40; Date.now() < end; );
