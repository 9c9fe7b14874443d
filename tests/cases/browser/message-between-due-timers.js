// Messages posted by a timer, against a second timer that is already due.
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => console.log('port message');
onmessage = () => console.log('window message');
setTimeout(() => {
  setTimeout(() => { console.log('timer 1'); postMessage(null, '*'); port2.postMessage(null); }, 5);
  setTimeout(() => console.log('timer 2'), 5);
  busy(10);
}, 60);
