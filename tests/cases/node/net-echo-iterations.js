// Each hop between two sockets takes one iteration.
const net = require('net');
let turn = 0;
const log = (text) => console.log(turn + ' ' + text);
(function count() { setImmediate(() => { if (++turn < 12) count(); }); })();
const server = net.createServer((socket) => {
  log('server connection');
  socket.on('data', (data) => { log('server data ' + data); socket.write('pong'); });
  socket.on('end', () => log('server end'));
  socket.on('finish', () => log('server finish'));
  socket.on('close', () => { log('server socket close'); server.close(() => log('server close')); });
}).listen(0, () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => { log('client connect'); client.write('ping', () => log('client wrote')); });
  client.on('data', (data) => { log('client data ' + data); client.end(); });
  for (const event of ['finish', 'end', 'close']) client.on(event, () => log('client ' + event));
});
