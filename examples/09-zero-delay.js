/**
 * @title A delay of zero
 * @chapter tasks
 * @intro This timer has no time to wait. Does its callback run at once?
 * @explanation A callback never interrupts running code. It can reach the stack only through a queue, and only
 *   when the stack is empty, so 0 ms means “after this script, at the earliest”.
 */
setTimeout(function callback() {
  console.log('timer');
}, 0);

for (const lap of [1, 2, 3]) {
  console.log('lap', lap);
}
