// pipeline copies a file through a transform.
const fs = require('fs');
const dir = fs.mkdtempSync(require('os').tmpdir() + '/case-');
process.on('exit', () => { for (const name of fs.readdirSync(dir)) fs.unlinkSync(dir + '/' + name); fs.rmdirSync(dir); });
const { pipeline, Transform } = require('stream');
fs.writeFileSync(dir + '/in.txt', 'abc');
const upper = new Transform({ transform(chunk, encoding, done) { done(null, String(chunk).toUpperCase()); } });
pipeline(fs.createReadStream(dir + '/in.txt'), upper, fs.createWriteStream(dir + '/out.txt'), (error) => {
  console.log('done', !error, fs.readFileSync(dir + '/out.txt', 'utf8'));
});
