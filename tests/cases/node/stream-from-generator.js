// Readable.from and for await run on ticks and promise jobs alone.
const { Readable } = require('stream');
async function* letters() { console.log('yield a'); yield 'a'; console.log('yield b'); yield 'b'; }
setImmediate(() => console.log('immediate'));
(async () => { for await (const letter of Readable.from(letters())) console.log('got ' + letter); console.log('done'); })();
process.nextTick(() => console.log('tick'));
