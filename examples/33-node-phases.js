/**
 * @title Node’s phases
 * @chapter node
 * @intro The event loop is not part of V8: each host brings its own. Browsers follow the HTML standard. Node uses
 *   libuv, whose loop goes round phases, each with its own queue.
 * @explanation The ring goes timers, pending, idle and prepare, poll, check, close. The file’s callback runs in
 *   poll, the immediate in check, and the timer when timers comes round again.
 * @settings { "host": "node26" }
 */
const fs = require('fs');

fs.stat(__filename, function inPoll() {
  console.log('poll');

  setTimeout(function inTimers() {
    console.log('timers');
  }, 20);

  setImmediate(function inCheck() {
    console.log('check');
  });
});

console.log('script');
