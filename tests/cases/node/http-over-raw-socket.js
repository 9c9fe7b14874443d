// An HTTP server speaks to a plain socket.
const server = require('http').createServer((request, response) => { response.sendDate = false; response.end('hi'); }).listen(0, () => {
  const client = require('net').connect(server.address().port, '127.0.0.1');
  client.write('GET / HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n');
  client.on('data', (data) => console.log(JSON.stringify(String(data)))).on('close', () => server.close());
});
