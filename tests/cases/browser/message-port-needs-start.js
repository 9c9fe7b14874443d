// A port keeps its messages until start() or onmessage; addEventListener alone does not start it.
const { port1, port2 } = new MessageChannel();
port1.addEventListener('message', ({ data }) => console.log('message ' + data.n));
const payload = { n: 1 };
port2.postMessage(payload);
payload.n = 2;
setTimeout(() => { console.log('starting'); port1.start(); console.log('started'); }, 60);
