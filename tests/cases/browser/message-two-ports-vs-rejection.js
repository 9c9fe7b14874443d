// In WebKit, two ports' messages may share a turn, and then both precede what the first one leads to.
onunhandledrejection = (event) => { event.preventDefault(); console.log('unhandled'); };
const a = new MessageChannel(), b = new MessageChannel();
a.port1.onmessage = () => { console.log('a'); Promise.reject('x'); };
b.port1.onmessage = () => console.log('b');
setTimeout(() => {
  a.port2.postMessage(null);
  b.port2.postMessage(null);
}, 80);
