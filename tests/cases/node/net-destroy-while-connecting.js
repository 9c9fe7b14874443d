// A socket has its handle from `connect` on, so its close callback follows the immediates.
const server = require('net').Server().listen(0, () => {
  const socket = require('net').connect(server.address().port, '127.0.0.1');
  socket.on('close', () => { console.log('close'); server.close(); });
  socket.destroy();
  setImmediate(() => console.log('immediate'));
});
