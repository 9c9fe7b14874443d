/**
 * @title When a timer falls due
 * @chapter tasks
 * @intro The timer is due after 50 ms, but the script keeps the thread busy for 300 ms.
 * @explanation A delay is a minimum, not a promise. The timer falls due on time, but its callback needs an empty
 *   stack, and so runs about 250 ms late.
 * @panel timeline
 * @watch 800
 * @settings { "limits": { "loopTurns": 3 } }
 */
const start = Date.now();

setTimeout(function check() {
  const late = Date.now() - start > 250;
  console.log(late ? 'late' : 'on time');
}, 50);

while (Date.now() - start < 300) {}
console.log('thread free');
