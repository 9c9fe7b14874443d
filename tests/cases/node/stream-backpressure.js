// write returns false at the high-water mark, and drain comes once the buffer is empty.
const stream = new (require('stream').Writable)({
  highWaterMark: 2,
  write(chunk, encoding, done) { console.log('write ' + chunk); setImmediate(done); },
});
console.log(stream.write('a'), stream.write('b'), stream.write('c'));
stream.on('drain', () => { console.log('drain'); stream.end(); });
stream.on('finish', () => console.log('finish'));
