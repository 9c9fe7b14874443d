// A port message against a 0 ms timer set by a 0 ms timer, and against a 5 ms timer.
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => console.log('port message');
setTimeout(() => {
  setTimeout(() => setTimeout(() => console.log('nested timer'), 0), 0);
  setTimeout(() => console.log('30 ms'), 30);
  port2.postMessage(null);
}, 80);
