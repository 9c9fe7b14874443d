// Closing the sender keeps what it has posted; closing the receiver drops it.
const a = new MessageChannel(), b = new MessageChannel();
a.port1.onmessage = b.port1.onmessage = ({ data }) => console.log(data);
setTimeout(() => {
  a.port2.postMessage('sent before the sender closed');
  a.port2.close();
  a.port2.postMessage('not reached');
  b.port1.close();
  b.port2.postMessage('not reached');
  setTimeout(() => console.log('end'), 40);
}, 60);
