// A destroyed socket emits close after the immediates and before the next timers.
const net = require('net');
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
const server = net.createServer(() => server.close()).listen(0, () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => {
    client.on('close', () => console.log('close'));
    client.destroy();
    setTimeout(() => console.log('timeout'), 0);
    setImmediate(() => console.log('immediate'));
    process.nextTick(() => console.log('tick'));
    busy(5);
  });
});
