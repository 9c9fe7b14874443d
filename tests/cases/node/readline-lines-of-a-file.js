// readline emits all the lines of a chunk synchronously.
const fs = require('fs');
const dir = fs.mkdtempSync(require('os').tmpdir() + '/case-');
process.on('exit', () => { for (const name of fs.readdirSync(dir)) fs.unlinkSync(dir + '/' + name); fs.rmdirSync(dir); });
fs.writeFileSync(dir + '/a.txt', 'one\r\ntwo\nthree');
const lines = require('readline').createInterface({ input: fs.createReadStream(dir + '/a.txt') });
lines.on('line', (line) => { console.log(line); process.nextTick(() => console.log('tick ' + line)); });
lines.on('close', () => console.log('close'));
