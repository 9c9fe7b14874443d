/**
 * @title Two queues
 * @chapter promises
 * @intro Timers go to the task queue, also called the macrotask or message queue. Promise callbacks go to the
 *   microtask queue, or job queue. Which is served first?
 * @explanation Whenever the stack empties, every microtask runs before the next task does. It makes no difference
 *   that the timers were set earlier.
 * @panel timeline
 */
setTimeout(() => console.log('timer A'), 0);
setTimeout(() => console.log('timer B'), 0);

Promise.resolve().then(() => console.log('promise'));
queueMicrotask(() => console.log('microtask'));

console.log('script');
