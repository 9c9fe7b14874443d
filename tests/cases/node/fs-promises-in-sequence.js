// Files change in order when each step waits for the last.
const fs = require('fs');
const dir = fs.mkdtempSync(require('os').tmpdir() + '/case-');
process.on('exit', () => { for (const name of fs.readdirSync(dir)) fs.unlinkSync(dir + '/' + name); fs.rmdirSync(dir); });
(async () => {
  const file = dir + '/a.txt';
  await fs.promises.writeFile(file, 'one');
  await fs.promises.appendFile(file, ' two');
  await fs.promises.rename(file, dir + '/b.txt');
  await fs.promises.copyFile(dir + '/b.txt', dir + '/c.txt');
  console.log(await fs.promises.readdir(dir), await fs.promises.readFile(dir + '/c.txt', 'utf8'), fs.existsSync(file));
  const stats = await fs.promises.stat(dir + '/b.txt');
  console.log(stats.size, stats.isFile(), stats.isDirectory(), await fs.promises.readFile(dir + '/b.txt'));
})();
