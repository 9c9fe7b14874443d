// On a settled page, requestAnimationFrame against two 0 ms timers.
setTimeout(() => {
  requestAnimationFrame(() => console.log('raf'));
  setTimeout(() => console.log('timeout a'), 0);
  setTimeout(() => console.log('timeout b'), 0);
}, 100);
