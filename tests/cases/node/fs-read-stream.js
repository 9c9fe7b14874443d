// A read stream opens, reads until a read returns nothing, and closes: one request per iteration.
const fs = require('fs');
const dir = fs.mkdtempSync(require('os').tmpdir() + '/case-');
process.on('exit', () => { for (const name of fs.readdirSync(dir)) fs.unlinkSync(dir + '/' + name); fs.rmdirSync(dir); });
fs.writeFileSync(dir + '/a.txt', 'abcdef');
const stream = fs.createReadStream(dir + '/a.txt', { highWaterMark: 4, encoding: 'utf8' });
for (const event of ['open', 'ready', 'end', 'close']) stream.on(event, () => log(event));
stream.on('data', (chunk) => log('data ' + chunk));
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
let turn = 0;
const log = (text) => console.log(turn + ' ' + text);
(function count() { busy(12); setImmediate(() => { if (++turn < 8) count(); }); })();
