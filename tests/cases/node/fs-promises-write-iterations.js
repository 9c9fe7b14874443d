// How many iterations fs.promises.writeFile takes depends on the version.
const fs = require('fs');
const dir = fs.mkdtempSync(require('os').tmpdir() + '/case-');
process.on('exit', () => { for (const name of fs.readdirSync(dir)) fs.unlinkSync(dir + '/' + name); fs.rmdirSync(dir); });
fs.promises.writeFile(dir + '/a.txt', 'hello').then(() => log('written'));
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
let turn = 0;
const log = (text) => console.log(turn + ' ' + text);
(function count() { busy(12); setImmediate(() => { if (++turn < 8) count(); }); })();
