// AbortSignal.timeout is an unref'd timer, in order with others of its duration.
const signal = AbortSignal.timeout(20);
signal.addEventListener('abort', () => console.log(signal.reason.name));
setTimeout(() => console.log('timeout'), 20);
AbortSignal.timeout(300).addEventListener('abort', () => console.log('not reached'));
