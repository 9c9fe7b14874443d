// What a timer's callback finds on the window when it has lost its object.
const user = { name: 'object', greet() { console.log('[' + this.name + '] ' + this.length + ' ' + (this === self) + ' ' + this); } };
setTimeout(user.greet, 0);
console.log([typeof process, typeof setImmediate, typeof Worker, window instanceof EventTarget, typeof performance.now(), window.event].join());
