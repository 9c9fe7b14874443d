const { Readable, Writable, pipeline } = require('stream');
const zlib = require('zlib');

function pipe() {
  const [gzip, gunzip] = [zlib.createGzip(), zlib.createGunzip()];
  const sink = new Writable({
    write(chunk, _, done) {
      console.log(`chunk of ${chunk.length}`);
      done();
    },
  });
  for (const event of ['finish', 'end', 'close']) gunzip.on(event, () => console.log(`gunzip ${event}`));
  pipeline(Readable.from(['a'.repeat(20000), 'b'.repeat(20000)]), gzip, gunzip, sink, () => console.log('piped'));
}

zlib.deflate('hello', (_, packed) => {
  console.log(`packed ${packed.toString('hex')}`);
  setImmediate(() => {
    console.log('immediate');
    pipe();
  });
  process.nextTick(() => console.log('tick'));
});
Promise.resolve().then(() => console.log('microtask'));
console.log('script');
