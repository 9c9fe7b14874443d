// A module's exception against the microtasks that it had queued.
addEventListener('error', (event) => { event.preventDefault(); console.log('error ' + event.error.message); });
queueMicrotask(() => console.log('microtask'));
throw new Error('boom');
