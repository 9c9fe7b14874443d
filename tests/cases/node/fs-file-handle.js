// A FileHandle's calls each go through the pool.
const fs = require('fs');
const dir = fs.mkdtempSync(require('os').tmpdir() + '/case-');
process.on('exit', () => { for (const name of fs.readdirSync(dir)) fs.unlinkSync(dir + '/' + name); fs.rmdirSync(dir); });
(async () => {
  const handle = await fs.promises.open(dir + '/a.txt', 'w+');
  log('open');
  log('wrote ' + (await handle.write(Buffer.from('hello'))).bytesWritten);
  log('read ' + (await handle.read(Buffer.alloc(3), 0, 3, 1)).buffer);
  await handle.close();
  log('closed');
})();
function busy(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end) {}
}
let turn = 0;
const log = (text) => console.log(turn + ' ' + text);
(function count() { busy(12); setImmediate(() => { if (++turn < 8) count(); }); })();
