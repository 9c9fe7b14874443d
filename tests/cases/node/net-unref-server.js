// An unref'd server does not keep the loop alive.
require('net').createServer().listen(0, () => console.log('listening')).unref();
process.on('exit', () => console.log('exit'));
