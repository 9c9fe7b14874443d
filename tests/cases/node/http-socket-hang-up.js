// A server that destroys the socket makes the client's request fail.
const http = require('http');
const server = http.createServer((request) => { request.socket.destroy(); server.close(); }).listen(0, () => {
  http.get({ host: '127.0.0.1', port: server.address().port })
    .on('error', (error) => console.log(error.code, error.message))
    .on('close', () => console.log('close'));
});
