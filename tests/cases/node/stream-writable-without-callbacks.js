// The tick on which finish comes, when no write has a callback.
const stream = new (require('stream').Writable)({ write(chunk, encoding, done) { done(); } });
for (const event of ['finish', 'close']) stream.on(event, () => console.log(event));
stream.write('a');
stream.write('b');
stream.end();
(function tick(n) { process.nextTick(() => { console.log('tick ' + n); if (n < 4) tick(n + 1); }); })(1);
