// Observers get their entries together in an immediate; in Node 10, one by one and at once.
const { performance, PerformanceObserver } = require('perf_hooks');
new PerformanceObserver((list) => console.log('observed ' + list.getEntries().map((entry) => entry.name))).observe({ entryTypes: ['mark'] });
setImmediate(() => console.log('earlier immediate'));
performance.mark('a');
performance.mark('b');
setImmediate(() => console.log('later immediate'));
console.log('sync end');
