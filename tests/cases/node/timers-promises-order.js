// Promise timers take their turn among plain ones, and resume as microtasks.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
const timers = require('timers/promises');
timers.setTimeout(1, 'promise timeout').then(console.log);
setTimeout(() => console.log('timeout'), 1);
timers.setImmediate('promise immediate').then(console.log);
setImmediate(() => console.log('immediate'));
timers.scheduler.yield().then(() => console.log('yield'));
timers.setTimeout(300, 'not reached', { ref: false }).then(console.log);
busy(5);
