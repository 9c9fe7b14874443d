// A second server on the same port emits error on a tick.
const net = require('net');
const first = net.createServer().listen(0, () => {
  net.createServer().listen(first.address().port).on('error', (error) => { console.log(error.code, error.syscall); first.close(); });
  setImmediate(() => console.log('immediate'));
});
