// A CommonJS file is the body of a function.
var local = 1;
console.log(this === module.exports, exports === module.exports, require.main === module, global.local, arguments.length);
console.log(require('path').dirname(__filename) === __dirname, require('timers').setTimeout === setTimeout);
if (local) return;
console.log('not reached');
