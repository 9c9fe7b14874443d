/**
 * @title Where Node sleeps
 * @chapter node
 * @intro The loop doesn’t spin while there is nothing to do. Each time it reaches poll, it works out how long it
 *   may block. Watch the note beside the ring.
 * @explanation With an immediate waiting, poll doesn’t block at all. Otherwise it sleeps until I/O arrives or the
 *   nearest timer is due. That makes poll the phase that paces the whole loop.
 * @panel timeline
 * @watch 1500
 * @settings { "host": "node26" }
 */
const fs = require('fs');

setTimeout(() => console.log('timer'), 500);

setImmediate(function start() {
  console.log('immediate');
  fs.stat(__filename, () => console.log('file'));
});
