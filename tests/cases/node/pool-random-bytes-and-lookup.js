// randomBytes and dns.lookup call back from the poll phase; a lookup of an address needs only a tick.
require('crypto').randomBytes(8, (error, bytes) => {
  console.log('bytes ' + bytes.length);
  setTimeout(() => {
    require('dns').lookup('localhost', { family: 4 }, (error, address) => console.log('localhost ' + address));
    require('dns').lookup('127.0.0.1', (error, address) => console.log('address ' + address));
    Promise.resolve().then(() => console.log('promise'));
  }, 0);
  setImmediate(() => console.log('immediate'));
});
