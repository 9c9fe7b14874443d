// Two clients connect in one iteration; how many connections a poll accepts depends on libuv.
const net = require('net');
let turn = 0;
const log = (text) => console.log(turn + ' ' + text);
(function count() { setImmediate(() => { if (++turn < 12) count(); }); })();
let count = 0;
const server = net.createServer((socket) => { log('connection ' + ++count); socket.destroy(); if (count === 2) server.close(); }).listen(0, () => {
  for (const name of ['a', 'b']) net.connect(server.address().port, '127.0.0.1', () => log('connect ' + name)).on('close', () => log('close ' + name));
});
