/**
 * @title Intervals
 * @chapter tasks
 * @intro `setInterval` sets its timer again each time, until it is cleared.
 * @explanation Each beat is a task of its own, and the thread is idle in between. `clearInterval` stops later
 *   beats, but not the one that is running.
 * @panel timeline
 * @watch 800
 */
let beats = 0;

const pulse = setInterval(function beat() {
  beats += 1;
  if (beats === 3) clearInterval(pulse);
  console.log('beat', beats);
}, 100);

console.log('started');
