// A timer passes on its extra arguments, is called on the window, and compiles a handler that is not a function.
setTimeout(function (a, b) { 'use strict'; console.log(a + b + ' on window ' + (this === window)); }, 0, 'x', 'y');
setTimeout("console.log('from a string')", 0);
setTimeout(console.log('called too early'), 0);
const id = setTimeout(() => console.log('not reached'), 0);
clearInterval(String(id));
console.log('ids are consecutive ' + (setInterval(() => {}, 1e6) === id + 1));
clearTimeout(id + 1);
