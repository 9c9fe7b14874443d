// A tick that runs between two due timers can still cancel the second, except in Node 10.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
setTimeout(() => { console.log('first'); process.nextTick(() => { console.log('tick'); clearTimeout(second); }); }, 1);
const second = setTimeout(() => console.log('second'), 1);
setTimeout(() => console.log('third'), 1);
busy(10);
