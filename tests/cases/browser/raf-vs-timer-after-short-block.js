// After a task of two frames' length, a due frame against due timers.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
setTimeout(() => {
  setTimeout(() => console.log('timeout a'), 0);
  requestAnimationFrame(() => console.log('raf'));
  setTimeout(() => console.log('timeout b'), 0);
  busy(35);
}, 60);
