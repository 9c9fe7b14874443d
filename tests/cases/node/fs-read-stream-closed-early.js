// Closing a read stream is a thread-pool request, so its close event comes in a poll phase, not the close phase.
const stream = require('fs').createReadStream(__filename);
stream.on('close', () => log('close'));
stream.close();
process.nextTick(() => log('tick'));
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
let turn = 0;
const log = (text) => console.log(turn + ' ' + text);
(function count() { busy(12); setImmediate(() => { if (++turn < 8) count(); }); })();
