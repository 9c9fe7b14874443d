// On a settled page, messages posted before a 0 ms timer is set.
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => console.log('port message');
onmessage = () => console.log('window message');
setTimeout(() => {
  port2.postMessage(null);
  postMessage(null, '*');
  setTimeout(() => console.log('timeout'), 0);
}, 80);
