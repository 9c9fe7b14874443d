// A timer converts to a number, and either clear function accepts that.
const first = setTimeout(() => console.log('not reached'), 5);
const second = setInterval(() => console.log('not reached'), 5);
clearInterval(+first);
clearTimeout(`${second}`);
console.log(first.hasRef(), first.unref().hasRef());
setTimeout(() => console.log('done'), 20);
