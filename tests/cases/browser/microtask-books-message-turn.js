// WebKit runs messages in a turn that the first microtask books, here ahead of the timer.
onmessage = () => console.log('message');
setTimeout(() => {
  queueMicrotask(() => console.log('microtask'));
  setTimeout(() => console.log('timeout'), 0);
  postMessage(null, '*');
}, 80);
