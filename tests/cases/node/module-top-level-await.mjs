// After a top-level await on a timer, the module goes on as a microtask of the timers phase.
import { setTimeout as sleep } from 'timers/promises';
process.nextTick(() => console.log('tick 1'));
await null;
console.log('after null');
await sleep(5);
setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick 2'));
Promise.resolve().then(() => console.log('promise'));
