// A timer that is already due can still be cleared by the one ahead of it, or by that one's microtask.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
setTimeout(() => { console.log('first'); clearTimeout(second); queueMicrotask(() => clearTimeout(third)); }, 5);
const second = setTimeout(() => console.log('not reached'), 5);
const third = setTimeout(() => console.log('not reached'), 5);
setTimeout(() => console.log('fourth'), 5);
busy(20);
