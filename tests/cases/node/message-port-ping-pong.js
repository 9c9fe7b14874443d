// A reply to a port that was created earlier waits for the next poll; one to a later port does not.
const { port1, port2 } = new (require('worker_threads').MessageChannel)();
let turn = 0;
const log = (text) => console.log(turn + ' ' + text);
(function count() { setImmediate(() => { if (++turn < 12) count(); }); })();
port1.on('message', (n) => { log('port1 ' + n); port1.postMessage(n + 1); });
port2.on('message', (n) => { log('port2 ' + n); if (n < 4) port2.postMessage(n + 1); else port2.close(); });
port1.on('close', () => log('port1 close'));
port2.on('close', () => log('port2 close'));
port1.postMessage(0);
