// After a long page script, the first frame against an overdue 0 ms timer.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
setTimeout(() => console.log('timeout'), 0);
requestAnimationFrame(() => console.log('raf'));
busy(120);
