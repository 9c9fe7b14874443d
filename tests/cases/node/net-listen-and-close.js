// listening and a server's close are ticks, not loop phases.
const server = require('net').createServer();
Promise.resolve().then(() => console.log('promise'));
setImmediate(() => console.log('immediate'));
server.listen(0, () => { console.log('listening'); server.close(() => console.log('close')); });
console.log('has a port: ' + (server.address().port > 0));
