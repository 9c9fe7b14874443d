// Messages wait until the port has a listener, and are copies.
const { port1, port2 } = new MessageChannel();
const sent = { n: 1 };
port2.postMessage(sent);
sent.n = 2;
setTimeout(() => {
  port1.onmessage = (event) => { console.log('message', event.data); port1.close(); };
  setImmediate(() => console.log('immediate'));
}, 10);
