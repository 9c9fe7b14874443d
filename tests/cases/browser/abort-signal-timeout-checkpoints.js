// The abort event of AbortSignal.timeout comes from an empty stack, so microtasks run between its listeners.
const signal = AbortSignal.timeout(0);
for (const name of ['a', 'b']) signal.addEventListener('abort', () => { console.log(name); queueMicrotask(() => console.log('microtask ' + name)); });
setTimeout(() => console.log('timeout'), 0);
