// A missing file fails in the poll phase, with the same error in all three styles.
const fs = require('fs');
const show = (style, error) => console.log(style, error.code, error.errno, error.syscall, error.path, error.message);
try { fs.readFileSync('missing.txt'); } catch (error) { show('sync', error); }
fs.readFile('missing.txt', (error) => {
  show('callback', error);
  setImmediate(() => console.log('immediate'));
  fs.promises.stat('missing.txt').catch((error) => show('promise', error));
});
