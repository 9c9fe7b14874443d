// A module that throws after an await reports an error event, not an unhandled rejection.
addEventListener('error', (event) => { event.preventDefault(); console.log('error ' + event.error.message); });
addEventListener('unhandledrejection', (event) => { event.preventDefault(); console.log('unhandled'); });
await new Promise((resolve) => setTimeout(resolve, 60));
setTimeout(() => console.log('timeout'), 0);
queueMicrotask(() => console.log('microtask'));
throw new Error('boom');
