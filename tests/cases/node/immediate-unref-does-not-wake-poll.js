// An unref'd immediate lets poll block, so it runs only when something else wakes the loop.
const start = Date.now();
setImmediate(() => console.log('immediate, after the wait: ' + (Date.now() - start >= 40))).unref();
setTimeout(() => console.log('timeout'), 60);
