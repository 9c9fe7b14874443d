/**
 * @title The thread pool
 * @chapter node
 * @intro A process is a running program with its own memory, which its threads share. Node’s process has four
 *   spare threads for slow work. Here are six jobs for them.
 * @explanation Four jobs run at once, truly in parallel if there are cores enough, and two wait for a free thread.
 *   The main thread stays free, and runs the callbacks one at a time.
 * @panel timeline
 * @watch 1500
 * @settings { "host": "node26" }
 */
const { pbkdf2 } = require('crypto');

let left = 6;
function hashed() {
  left -= 1;
  console.log(left, 'to go');
}

for (let job = 0; job < 6; job++) {
  pbkdf2('secret', 'salt', 20000, 32, 'sha256', hashed);
}
console.log('main thread free');
