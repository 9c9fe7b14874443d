// A user-visible task posted before a message and a 0 ms timer, on a settled page.
onmessage = () => console.log('message');
setTimeout(() => {
  scheduler.postTask(() => console.log('visible 1'));
  postMessage(null, '*');
  setTimeout(() => console.log('timeout'), 0);
  scheduler.postTask(() => console.log('visible 2'));
}, 80);
