// Names, codes and messages that snippets print.
const EventEmitter = require('events');
const attempt = (action) => { try { action(); } catch (error) { console.log(error.code + ' ' + error.message); } };
console.log(new EventEmitter().constructor.name + ' ' + require('stream').Readable.name);
attempt(() => new EventEmitter().on('a', 3));
attempt(() => { process.exitCode = 'abc'; process.exitCode = 0; });
attempt(() => { process.exitCode = 1.5; process.exitCode = 0; });
require('fs').readFile('missing.txt', (error) => console.log(error.stack));
