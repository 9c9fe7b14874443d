/**
 * @title Timeout or immediate?
 * @chapter node
 * @intro The script sets a 0 ms timer and an immediate. Real Node ran this many times: see what it printed.
 * @explanation Node turns 0 ms into 1 ms. If that has passed when the loop first looks at its timers, the timer
 *   wins; if not, the check phase comes first. Both orders really happen.
 * @settings { "host": "node26" }
 */
setTimeout(function fromTimers() {
  console.log('timer');
}, 0);

setImmediate(function fromCheck() {
  console.log('immediate');
});
