// A write stream buffers until the file is open, then writes, finishes and closes.
const fs = require('fs');
const dir = fs.mkdtempSync(require('os').tmpdir() + '/case-');
process.on('exit', () => { for (const name of fs.readdirSync(dir)) fs.unlinkSync(dir + '/' + name); fs.rmdirSync(dir); });
const stream = fs.createWriteStream(dir + '/a.txt');
for (const event of ['open', 'ready', 'finish']) stream.on(event, () => log(event));
stream.on('close', () => log('close ' + fs.readFileSync(dir + '/a.txt')));
stream.write('a', () => log('wrote a'));
stream.write('b', () => log('wrote b'));
stream.end('c');
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
let turn = 0;
const log = (text) => console.log(turn + ' ' + text);
(function count() { busy(12); setImmediate(() => { if (++turn < 8) count(); }); })();
