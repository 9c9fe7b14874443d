// Whether microtasks run between two error listeners for a timer's exception.
for (const name of ['a', 'b']) {
  addEventListener('error', (event) => { event.preventDefault(); console.log(name); queueMicrotask(() => console.log('microtask ' + name)); });
}
setTimeout(() => { queueMicrotask(() => console.log('microtask of timer')); throw new Error('boom'); }, 0);
