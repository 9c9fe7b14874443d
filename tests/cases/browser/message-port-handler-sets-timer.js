// A port's handler sets a 0 ms timer and posts again while another message waits on the port.
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => {
  console.log('message ' + data);
  queueMicrotask(() => console.log('microtask ' + data));
  if (data !== 'a') return;
  port2.postMessage('c');
  setTimeout(() => console.log('timer'), 0);
};
setTimeout(() => { port2.postMessage('a'); port2.postMessage('b'); }, 80);
