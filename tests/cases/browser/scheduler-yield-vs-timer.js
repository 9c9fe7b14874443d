// Outside postTask, a yield() continuation against a 0 ms timer and a message queued before it.
onmessage = () => console.log('message');
setTimeout(async () => {
  setTimeout(() => console.log('timeout'), 0);
  postMessage(null, '*');
  await scheduler.yield();
  console.log('continued');
}, 80);
