// A data listener starts the flow on a tick; end and close follow on later ticks, all before promise jobs.
const stream = new (require('stream').Readable)({ read() {} });
stream.push('a');
stream.push('b');
stream.push(null);
for (const event of ['resume', 'end', 'close']) stream.on(event, () => console.log(event));
stream.on('data', (chunk) => console.log('data ' + chunk));
process.nextTick(() => { console.log('tick 1'); process.nextTick(() => console.log('tick 2')); });
Promise.resolve().then(() => console.log('promise'));
