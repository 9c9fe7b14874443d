// Printing the first object takes more than 1 ms, so the timer is due when the loop starts.
console.log('start');
setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));
console.log({ a: 1 });
