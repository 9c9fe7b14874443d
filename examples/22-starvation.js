/**
 * @title A microtask that queues itself
 * @chapter promises
 * @intro `again` queues itself 500 times. The stack empties after each, and a timer is ready all along.
 * @explanation The microtask queue must be empty before any task or paint. Until then the timer starves, and
 *   without the limit of 500 the page would freeze for good.
 * @panel timeline
 */
setTimeout(() => console.log('timer'), 0);

let turns = 0;
function again() {
  turns += 1;
  if (turns < 500) queueMicrotask(again);
  else console.log('500 microtasks');
}

queueMicrotask(again);
