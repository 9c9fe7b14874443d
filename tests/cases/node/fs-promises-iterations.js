// How many iterations fs.promises.readFile takes depends on the version.
require('fs').promises.readFile(__filename).then(() => log('read'));
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
let turn = 0;
const log = (text) => console.log(turn + ' ' + text);
(function count() { busy(12); setImmediate(() => { if (++turn < 8) count(); }); })();
