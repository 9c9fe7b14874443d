// The usual line-up of a tutorial.
setTimeout(() => console.log('timeout'));
requestAnimationFrame(() => console.log('frame'));
window.requestIdleCallback?.(() => console.log('idle'));
queueMicrotask(() => console.log('microtask'));
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => console.log('port');
port2.postMessage(0);
