// A server that writes and ends at once.
const net = require('net');
let turn = 0;
const log = (text) => console.log(turn + ' ' + text);
(function count() { setImmediate(() => { if (++turn < 12) count(); }); })();
const server = net.createServer((socket) => {
  socket.end('bye');
  for (const event of ['finish', 'end', 'close']) socket.on(event, () => log('server ' + event));
  server.close(() => log('server closed'));
}).listen(0, () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  for (const event of ['connect', 'ready', 'data', 'finish', 'end', 'close']) client.on(event, () => log('client ' + event));
});
