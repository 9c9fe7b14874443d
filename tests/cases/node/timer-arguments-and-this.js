// Timers and immediates pass on their extra arguments, and are called as methods of their handle.
const timer = setTimeout(function (a, b) {
  console.log('timeout', a, b, this === timer);
  const immediate = setImmediate(function (c) { console.log('immediate', c, this === immediate); }, 3);
  process.nextTick(function (d) { 'use strict'; console.log('tick', d, this); }, 4);
}, 1, 1, 2);
console.log(typeof timer, timer.constructor.name);
