// Handles closed in one iteration get their close callbacks last first.
const net = require('net');
const server = net.createServer((socket) => socket.resume()).listen(0, () => {
  let connected = 0;
  const clients = ['a', 'b', 'c'].map((name) => net.connect(server.address().port, '127.0.0.1', () => {
    if (++connected === 3) setTimeout(() => { clients.forEach((client) => client.destroy()); server.close(); }, 20);
  }).on('close', () => console.log('close ' + name)));
});
