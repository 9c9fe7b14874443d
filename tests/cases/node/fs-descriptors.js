// open, read and close take one iteration each.
const fs = require('fs');
fs.open(__filename, 'r', (error, fd) => {
  log('open');
  fs.read(fd, Buffer.alloc(7), 0, 7, 0, (error, count, buffer) => {
    log('read ' + count + ' ' + buffer);
    fs.close(fd, () => log('close'));
  });
});
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
let turn = 0;
const log = (text) => console.log(turn + ' ' + text);
(function count() { busy(12); setImmediate(() => { if (++turn < 8) count(); }); })();
