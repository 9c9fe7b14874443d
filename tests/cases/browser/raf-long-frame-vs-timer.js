// After a long frame, the next frame against a timer set within it.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
setTimeout(() => requestAnimationFrame(() => {
  requestAnimationFrame(() => console.log('next frame'));
  setTimeout(() => console.log('timeout'), 0);
  busy(40);
}), 60);
