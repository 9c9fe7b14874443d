// Writes made before the peer's next poll arrive as one chunk.
const net = require('net');
const server = net.createServer((socket) => {
  socket.setEncoding('utf8').on('data', (data) => console.log('data ' + data)).on('end', () => server.close());
}).listen(0, () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    client.write('a');
    client.write('b');
    setTimeout(() => client.end('c'), 60);
  });
});
