// readable is emitted on a tick, once for what has piled up.
const stream = new (require('stream').Readable)({ read() {} });
stream.on('readable', () => console.log('readable ' + stream.read()));
stream.on('end', () => console.log('end'));
stream.push('a');
stream.push('b');
console.log('pushed');
setImmediate(() => { stream.push('c'); stream.push(null); console.log('ended'); });
