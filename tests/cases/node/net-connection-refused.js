// Connecting to a port whose server has closed fails in the poll phase.
const net = require('net');
let turn = 0;
const log = (text) => console.log(turn + ' ' + text);
(function count() { setImmediate(() => { if (++turn < 12) count(); }); })();
const server = net.createServer().listen(0, () => {
  const { port } = server.address();
  server.close();
  net.connect(port, '127.0.0.1')
    .on('error', (error) => log(error.code + ' ' + error.message.replace(port, 'PORT')))
    .on('close', (failed) => log('close ' + failed));
});
