// A response that arrives during a long task, against timers that are due before and after it.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
setTimeout(() => {
  fetch('data.txt').then(() => console.log('response'));
  setTimeout(() => console.log('timer 0'), 0);
  setTimeout(() => console.log('timer 90'), 90);
  busy(100);
}, 60);
