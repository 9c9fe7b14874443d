// A timer that falls due during another timer's callback, against 0 ms timers set before and after that moment.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
setTimeout(() => {
  setTimeout(() => console.log('set early'), 0);
  busy(40);
  setTimeout(() => console.log('set late'), 0);
}, 60);
setTimeout(() => console.log('overdue'), 80);
