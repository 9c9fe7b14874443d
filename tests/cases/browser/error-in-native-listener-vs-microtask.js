// An exception in a listener that the browser called, against that listener's microtask.
addEventListener('error', (event) => { event.preventDefault(); console.log('error ' + event.error.message); });
addEventListener('message', () => { queueMicrotask(() => console.log('microtask')); throw new Error('boom'); });
addEventListener('message', () => console.log('second listener'));
postMessage(null, '*');
