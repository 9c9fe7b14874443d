// An exception in an animation callback, against its microtask and the next callback.
addEventListener('error', (event) => { event.preventDefault(); console.log('error ' + event.error.message); });
requestAnimationFrame(() => { queueMicrotask(() => console.log('microtask')); throw new Error('boom'); });
requestAnimationFrame(() => console.log('next callback'));
