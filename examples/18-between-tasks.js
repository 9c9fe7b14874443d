/**
 * @title Microtasks inside tasks
 * @chapter promises
 * @intro The first timer queues a microtask, which queues another. The second timer is already waiting.
 * @explanation The loop takes one task, then empties the microtask queue, including whatever is added meanwhile.
 *   Only then does it take the next task.
 * @panel timeline
 */
setTimeout(function first() {
  console.log('first task');
  Promise.resolve().then(function outer() {
    console.log('its microtask');
    Promise.resolve().then(function inner() {
      console.log('and one more');
    });
  });
}, 0);

setTimeout(function second() {
  console.log('second task');
}, 0);
