// A chain of port messages does not starve a timer, and is not clamped like nested timers.
const { port1, port2 } = new MessageChannel();
let hops = 0;
port1.onmessage = () => (++hops < 20 ? port2.postMessage(null) : console.log('20 messages'));
setTimeout(() => {
  (function nest(n) { n < 20 ? setTimeout(nest, 0, n + 1) : console.log('20 timers'); })(0);
  port2.postMessage(null);
}, 60);
