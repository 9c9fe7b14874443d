// An idle socket emits timeout and stays open.
const net = require('net');
const server = net.createServer((socket) => socket.resume()).listen(0, () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.setTimeout(30, () => { console.log('timeout, destroyed: ' + client.destroyed); client.end(); server.close(); });
  client.on('close', () => console.log('close'));
});
