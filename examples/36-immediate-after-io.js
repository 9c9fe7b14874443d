/**
 * @title The same pair, after I/O
 * @chapter node
 * @intro The same timer and immediate, but now set from a file’s callback. Is it still a race?
 * @explanation No. The callback runs in the poll phase, and check always comes before timers does again. That is
 *   what `setImmediate` is for: to run right after I/O.
 * @settings { "host": "node26", "files": { "menu.txt": "soup" } }
 */
const { readFile } = require('fs');

readFile('menu.txt', 'utf8', function loaded(error, text) {
  console.log('read', text);
  setTimeout(() => console.log('timer'), 0);
  setImmediate(() => console.log('immediate'));
});
