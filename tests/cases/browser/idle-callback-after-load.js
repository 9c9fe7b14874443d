// On a settled page an idle callback waits for timers and messages, and races with a frame.
onmessage = () => console.log('message');
setTimeout(() => {
  requestIdleCallback((deadline) => console.log('idle, at most 50 ms: ' + (deadline.timeRemaining() <= 50)));
  setTimeout(() => { console.log('timeout'); postMessage(null, '*'); }, 0);
}, 100);
