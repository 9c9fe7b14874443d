// A message posted before its port is started takes its turn from the start.
setTimeout(() => {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  setTimeout(() => console.log('timer before start'), 0);
  port1.onmessage = () => console.log('port message');
  setTimeout(() => console.log('timer after start'), 0);
}, 80);
