// An exception in the page's script, against the microtasks and timers that it had queued.
addEventListener('error', (event) => { event.preventDefault(); console.log('error ' + event.error.message); });
queueMicrotask(() => console.log('microtask'));
setTimeout(() => console.log('timeout'), 0);
throw new Error('boom');
